export const WRONG_USAGE = 2;
export const FAULT = 70;
