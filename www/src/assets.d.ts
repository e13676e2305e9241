/** A style sheet, as minified text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** The WebAssembly module, as base64. */
declare module "*.wasm" {
  const base64: string;
  export default base64;
}

/** A program for students to start from, as text. */
declare module "*.cpp" {
  const text: string;
  export default text;
}
