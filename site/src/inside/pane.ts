import type { MethodPicker } from "./methods.ts";
import type { Program, Workbench } from "./program.ts";
import type { SourceMarks } from "./source.ts";
import { checkbox, note } from "./widgets.ts";

/** What a pane works with. */
export interface Context {
  workbench: Workbench;
  program: Program;
  picker: MethodPicker;
  marks: SourceMarks;
}

export interface Pane {
  element: HTMLElement;
  /** Called when the pane comes into view, and while it is there when the program or the method changes. */
  show(): void;
  /** Runs the program, in a pane that watches a run. */
  start?(): Promise<void>;
}

/** The choice between compiling ahead of time and with the profile, once a recorded run has left one. */
export function profileSwitch(program: Program, onChange: () => void): HTMLElement[] {
  const choose = (checked: boolean) => {
    program.useProfile = checked;
    onChange();
  };
  return program.hasProfile ? [checkbox("Use the recorded profile", program.useProfile, choose)] : [];
}

export function profileNote(program: Program, profiled: boolean): HTMLElement[] {
  return program.useProfile && program.hasProfile && !profiled
    ? [note("This method did not run, so it has no profile.")]
    : [];
}
