/** By script. The one-file forms have no file to start a worker from. @type {Map<string, string>} */
const addresses = new Map();

/**
 * The caller terminates it.
 * @param {string} script What importing `#worker/NAME` gives.
 * @param {() => void} onFailure As under a strict content security policy. Some browsers throw instead.
 * @param {(reply: any) => void} onReply
 */
export function startWorker(script, onFailure, onReply) {
  const address =
    FORM === "site"
      ? script
      : (addresses.get(script) ?? URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  addresses.set(script, address);
  const worker = new Worker(address);
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure();
  };
  return worker;
}
