/** In UTC, and worded as in `Fri, 02 Jan 2026 03:04:05`, for the many layouts that programs make of them. */
export function dateParts(time: number): Record<'weekday' | 'day' | 'month' | 'year' | 'clock', string> {
  const [weekday = '', day = '', month = '', year = '', clock = ''] = new Date(time).toUTCString().split(/,? /);
  return { weekday, day, month, year, clock };
}

/** The API's MicroTime, such as `2026-01-02T03:04:05.678000Z`. */
export function microTimestampOf(time: number): string {
  return new Date(time).toISOString().replace('Z', '000Z');
}

const LAYOUT_PIECE = /January|Jan|Monday|Mon|2006|[Z-]07:?00|MST|PM|15|0[1-6]|_2|[1-5]/g;

/** A Go layout shows how one fixed moment would be written. */
export function formatTime(layout: string, time: number): string {
  const date = new Date(time);
  const [year = '', month = '', day = '', hour = '', minute = '', second = ''] = date.toISOString().split(/\D/);
  const clockHour = String(Number(hour) % 12 || 12).padStart(2, '0');
  const nameOf = (options: Intl.DateTimeFormatOptions): string =>
    date.toLocaleString('en-US', { ...options, timeZone: 'UTC' });
  const numbered = [month, day, clockHour, minute, second, year.slice(2)];
  const named: Record<string, string> = {
    2006: year,
    15: hour,
    _2: day.replace(/^0/, ' '),
    MST: 'UTC',
    PM: Number(hour) < 12 ? 'AM' : 'PM',
  };
  return layout.replace(LAYOUT_PIECE, (piece) => {
    if (piece.startsWith('Jan')) return nameOf({ month: piece === 'Jan' ? 'short' : 'long' });
    if (piece.startsWith('Mon')) return nameOf({ weekday: piece === 'Mon' ? 'short' : 'long' });
    if (/^[Z-]/.test(piece)) return piece.startsWith('Z') ? 'Z' : piece.replace('-07', '+00');
    const digits = numbered[Number(piece) - 1] ?? '';
    return named[piece] ?? (piece.startsWith('0') ? digits : String(Number(digits)));
  });
}
