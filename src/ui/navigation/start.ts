/** The screen that a command line asks for. */
export type Start =
  | { screen: 'home' }
  | { screen: 'sandbox' }
  | { screen: 'reflex'; topic?: string; seed?: number }
  | { screen: 'review'; attemptId?: string }
  | { screen: 'practice'; target?: string; seed?: number }
  | { screen: 'exam'; hard?: boolean; seed?: number }
  | { screen: 'drill'; topics: string[]; count?: number; minutes?: number; seed?: number };
