import type { Finding, Habit } from '../habit.ts';

/** As a multiple of the budget. */
const TOO_LONG = 2;

export const overBudget: Habit = {
  id: 'over-budget',
  title: 'Long over the budget without moving on',
  find({ seconds, budgetSeconds }): Finding | undefined {
    if (seconds <= TOO_LONG * budgetSeconds) return undefined;
    const [taken, budget] = [Math.round(seconds / 60), Math.round(budgetSeconds / 60)];
    return {
      instead: `It took ${taken} minutes, against ${budget}. Once the budget is spent, type \`flag\` and \`next\`, and come back at the end.`,
      seconds: seconds - budgetSeconds,
    };
  },
};
