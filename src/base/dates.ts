/** In UTC, and worded as in `Fri, 02 Jan 2026 03:04:05`, for the many layouts that programs make of them. */
export function dateParts(time: number): Record<'weekday' | 'day' | 'month' | 'year' | 'clock', string> {
  const [weekday = '', day = '', month = '', year = '', clock = ''] = new Date(time).toUTCString().split(/,? /);
  return { weekday, day, month, year, clock };
}

/** The API's MicroTime, such as `2026-01-02T03:04:05.678000Z`. */
export function microTimestampOf(time: number): string {
  return new Date(time).toISOString().replace('Z', '000Z');
}
