const NEEDS_TIDYING = /\/\.{0,2}(\/|$)/;

/** The absolute form of a path, without `.`, `..` or doubled slashes. */
export function resolvePath(cwd: string, path: string): string {
  if (path.startsWith('/') && !NEEDS_TIDYING.test(path)) return path;
  const names: string[] = [];
  for (const name of (path.startsWith('/') ? path : `${cwd}/${path}`).split('/')) {
    if (name === '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return `/${names.join('/')}`;
}

export function parentOf(absolute: string): string {
  return absolute.slice(0, absolute.lastIndexOf('/')) || '/';
}

export function baseName(path: string): string {
  return path.replace(/\/+$/, '').split('/').at(-1) || '/';
}

export function joinPath(folder: string, name: string): string {
  return folder.endsWith('/') ? folder + name : `${folder}/${name}`;
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return path.startsWith(folder) && (path === folder || folder.endsWith('/') || path[folder.length] === '/');
}
