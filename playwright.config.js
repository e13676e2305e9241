import { defineConfig } from "@playwright/test";
import { lightLaunchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.js",
  globalSetup: "./tests/browser/support/setup.js",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: "100%",
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    // Set by the global set-up, before the workers read this file.
    baseURL: process.env.LIANLIANKAN_TEST_URL,
    launchOptions: lightLaunchOptions,
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    // A service worker would hide requests from `page.route`. Its own tests allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
