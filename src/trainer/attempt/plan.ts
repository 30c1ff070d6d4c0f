export interface QuestionChoice {
  id: string;
  /** Drawn from the attempt's seed where it is absent. */
  seed?: number;
}

/** What to start. A topic may also be a competency or a domain. Without a seed, one is picked and recorded. */
export type Plan =
  | { mode: 'practice'; topic?: string; questions?: readonly QuestionChoice[]; seed?: number }
  | {
      mode: 'drill';
      topics?: readonly string[];
      questions?: readonly QuestionChoice[];
      count?: number;
      minutes?: number;
      seed?: number;
    }
  | { mode: 'exam'; seed?: number }
  | { mode: 'sandbox' };

export type Mode = Plan['mode'];
