import { type InterfaceOptions, LineInterface } from './line-interface.ts';

export class Interface extends LineInterface {
  /** Asks in the Output pane. */
  question(query: string, _options?: object): Promise<string> {
    return new Promise((resolve) => this.ask(query, resolve));
  }
}

export function createInterface(options: InterfaceOptions): Interface {
  return new Interface(options);
}
