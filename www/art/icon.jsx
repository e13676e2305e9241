// What draw-icons.js runs in its page.
import { render } from "preact";
import { Emblem, Ground } from "../src/ui/art/logo.jsx";

window.drawIcon = (radius, scale) => {
  render(
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
      <title>Lianliankan</title>
      <Ground radius={radius} />
      <g transform={`translate(256 256)scale(${scale})translate(-256 -256)`}>
        <Emblem />
      </g>
    </svg>,
    document.body,
  );
  return document.body.innerHTML;
};
