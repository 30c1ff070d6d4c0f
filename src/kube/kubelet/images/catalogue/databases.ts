import type { Image } from '../image.ts';

function needsOneOf(heading: string, anyOf: string[]): { anyOf: string[]; message: string } {
  const list = anyOf.map((name) => `    - ${name}`).join('\n');
  return {
    anyOf,
    message: `${heading}\n    You need to specify one of the following as an environment variable:\n${list}`,
  };
}

const NO_PASSWORD = '[ERROR] [Entrypoint]: Database is uninitialized and password option is not specified';
const MYSQL_PASSWORDS = ['MYSQL_ROOT_PASSWORD', 'MYSQL_ALLOW_EMPTY_PASSWORD', 'MYSQL_RANDOM_ROOT_PASSWORD'];
const MARIADB_PASSWORDS = [
  'MARIADB_ROOT_PASSWORD',
  'MARIADB_ALLOW_EMPTY_ROOT_PASSWORD',
  'MARIADB_RANDOM_ROOT_PASSWORD',
];

const MYSQL_CLIENTS = ['mysql', 'mysqladmin', 'mysqldump'];

export const DATABASES: Image[] = [
  {
    names: ['redis'],
    base: 'debian',
    newest: [9, 12],
    command: ['redis-server'],
    takesFlags: true,
    tools: ['redis-cli', 'redis-benchmark', 'redis-sentinel'],
    workingDir: '/data',
    cpuMillis: 3,
    memoryMi: 4,
    server: {
      program: 'redis-server',
      ports: [{ port: 6379 }],
      portFlag: '--port',
      log: [
        '1:C {time} * Redis is starting',
        '1:M {time} * Server initialized',
        '1:M {time} * Ready to accept connections tcp',
      ],
    },
  },
  {
    names: ['memcached'],
    base: 'debian',
    newest: [1, 8],
    command: ['memcached'],
    takesFlags: true,
    user: { name: 'memcache', uid: 11211 },
    memoryMi: 2,
    server: { program: 'memcached', ports: [{ port: 11211 }], portFlag: '-p' },
  },
  {
    names: ['postgres'],
    base: 'debian',
    newest: [20, 30],
    command: ['postgres'],
    takesFlags: true,
    tools: ['psql', 'pg_isready', 'pg_dump', 'pg_dumpall', 'pg_restore', 'pg_ctl', 'initdb', 'createdb', 'createuser'],
    env: { PGDATA: '/var/lib/postgresql/data' },
    files: { '/var/lib/postgresql/data/': '' },
    cpuMillis: 2,
    memoryMi: 28,
    server: {
      program: 'postgres',
      ports: [{ port: 5432 }],
      needs: {
        anyOf: ['POSTGRES_PASSWORD', 'POSTGRES_HOST_AUTH_METHOD'],
        message:
          'Error: Database is uninitialized and superuser password is not specified.\n' +
          '       You must specify POSTGRES_PASSWORD to a non-empty value for the superuser.',
      },
      log: [
        '{time} [1] LOG:  listening on IPv4 address "0.0.0.0", port 5432',
        '{time} [1] LOG:  database system is ready to accept connections',
      ],
    },
  },
  {
    names: ['mysql'],
    base: 'redhat',
    newest: [10, 9],
    command: ['mysqld'],
    tools: [...MYSQL_CLIENTS, 'mysqlsh', 'mysqld_safe'],
    takesFlags: true,
    files: { '/var/lib/mysql/': '' },
    cpuMillis: 8,
    memoryMi: 220,
    server: {
      program: 'mysqld',
      ports: [{ port: 3306 }],
      portFlag: '--port',
      needs: needsOneOf(NO_PASSWORD, MYSQL_PASSWORDS),
      log: ['{time} 0 [System] [MY-010931] [Server] /usr/sbin/mysqld: ready for connections. port: 3306'],
    },
  },
  {
    names: ['mariadb'],
    base: 'ubuntu',
    newest: [13, 12],
    command: ['mariadbd'],
    tools: [...MYSQL_CLIENTS, 'mariadb', 'mariadb-admin', 'mariadb-dump', 'healthcheck.sh'],
    takesFlags: true,
    files: { '/var/lib/mysql/': '' },
    cpuMillis: 2,
    memoryMi: 95,
    server: {
      program: 'mariadbd',
      ports: [{ port: 3306 }],
      portFlag: '--port',
      needs: needsOneOf(NO_PASSWORD, [...MARIADB_PASSWORDS, ...MYSQL_PASSWORDS]),
      log: ['{time} 0 [Note] mariadbd: ready for connections.'],
    },
  },
  {
    names: ['mongo'],
    base: 'ubuntu',
    command: ['mongod'],
    tools: ['mongo', 'mongosh', 'mongodump', 'mongorestore'],
    takesFlags: true,
    files: { '/data/db/': '' },
    cpuMillis: 6,
    memoryMi: 80,
    server: {
      program: 'mongod',
      ports: [{ port: 27017 }],
      portFlag: '--port',
      log: ['{time} Waiting for connections'],
    },
  },
  {
    names: ['rabbitmq'],
    base: 'ubuntu',
    command: ['rabbitmq-server'],
    tools: ['rabbitmqctl', 'rabbitmq-diagnostics', 'rabbitmq-plugins'],
    cpuMillis: 5,
    memoryMi: 100,
    server: { program: 'rabbitmq-server', ports: [{ port: 5672 }], log: ['{time} [info] Server startup complete'] },
  },
];
