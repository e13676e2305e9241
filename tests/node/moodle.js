// A course that keeps and loses values as Moodle's SCORM 1.2 player does. Browser tests use it too.

const FORMATS = [
  [/score\.(raw|min|max)$/, /^(\d{1,2}(\.\d+)?|100)$/],
  [/lesson_status$/, /^(passed|completed|failed|incomplete|browsed)$/],
  [/exit$/, /^(time-out|suspend|logout|)$/],
  [/session_time$/, /^\d{2,4}:\d\d:\d\d$/],
  [/suspend_data$/, /^[\s\S]{0,4096}$/],
  [/interactions\.\d+\.id$/, /^[!-~]{1,255}$/],
  [
    /interactions\.\d+\.type$/,
    /^(true-false|choice|fill-in|matching|performance|sequencing|likert|numeric)$/,
  ],
  [/interactions\.\d+\.result$/, /^(correct|wrong|unanticipated|neutral)$/],
  [/(lesson_location|pattern|student_response)$/, /^.{0,255}$/],
];

/**
 * `stored` is what the server has. `post(changes)` takes a commit to it, and returns the HTTP status or throws.
 * Values that SCORM forbids go to `faults`.
 */
export function moodleApi(stored, post, faults = []) {
  const STATUS = "cmi.core.lesson_status";
  const values = { [STATUS]: "not attempted", "cmi.core.lesson_mode": "normal", ...stored };
  const sent = { ...values };
  let isOpen = false;
  let error = "0";
  const whileOpen =
    (call) =>
    (...given) => {
      error = isOpen ? "0" : "301";
      return isOpen ? String(call(...given)) : "false";
    };
  const commit = () => {
    const changes = Object.entries(values).filter(([name, value]) => sent[name] !== value);
    // Marked before they are sent, and never sent again.
    Object.assign(sent, values);
    try {
      return post(Object.fromEntries(changes)) === 200;
    } catch {
      // It falls back on a beacon, whose fate it never learns.
      return true;
    }
  };
  return {
    LMSInitialize() {
      isOpen = true;
      return "true";
    },
    LMSGetLastError: () => error,
    LMSGetValue: whileOpen((name) => values[name] ?? ""),
    LMSSetValue: whileOpen((name, value) => {
      const isLegal = FORMATS.find(([names]) => names.test(name))?.[1].test(value);
      if (isLegal) values[name] = value;
      else faults.push([name, value]);
      return Boolean(isLegal);
    }),
    LMSCommit: whileOpen(commit),
    LMSFinish: whileOpen(() => {
      isOpen = false;
      if (values[STATUS] === "not attempted") values[STATUS] = "completed";
      return commit();
    }),
  };
}
