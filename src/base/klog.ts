/** A line as Kubernetes components log it. */
export function klog(level: 'I' | 'W' | 'E' | 'F', time: number, pid: number, source: string, text: string): string {
  const stamp = new Date(time).toISOString();
  const date = `${stamp.slice(5, 7)}${stamp.slice(8, 10)} ${stamp.slice(11, 23)}000`;
  return `${level}${date} ${String(pid).padStart(7)} ${source}] ${text}`;
}
