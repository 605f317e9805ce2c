// What an interpreter can report.

/** As `PythonEvent::Kind`. */
export const eventKinds = [
  'output',
  'exception',
  'never_plays',
  'reads_input',
  'writes_file',
  'out_of_memory',
  'timeout',
  'crash',
];

/** @typedef {{kind: string, text: string, line: number}} PythonEvent */
