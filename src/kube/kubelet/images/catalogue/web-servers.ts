import type { Image } from '../image.ts';

const NGINX_PAGE = `<!DOCTYPE html>
<html>
<head>
<title>Welcome to nginx!</title>
</head>
<body>
<h1>Welcome to nginx!</h1>
<p>This is the default page. Put your own in /usr/share/nginx/html.</p>
</body>
</html>
`;

const NGINX_CONF = `user  nginx;
worker_processes  auto;

events {
    worker_connections  1024;
}

http {
    include       /etc/nginx/mime.types;
    access_log  /var/log/nginx/access.log;
    include /etc/nginx/conf.d/*.conf;
}
`;

function nginxFiles(port: number): Record<string, string> {
  const site = `server {
    listen       ${port};
    server_name  localhost;

    location / {
        root   /usr/share/nginx/html;
        index  index.html index.htm;
    }
}
`;
  return {
    '/etc/nginx/nginx.conf': NGINX_CONF,
    '/etc/nginx/mime.types': 'types {\n    text/html html;\n    text/plain txt;\n}\n',
    '/etc/nginx/conf.d/default.conf': site,
    '/usr/share/nginx/html/index.html': NGINX_PAGE,
    '/usr/share/nginx/html/50x.html': '<html><body><h1>An error occurred.</h1></body></html>\n',
    '/var/cache/nginx/': '',
    '/var/log/nginx/': '',
  };
}

const NGINX = {
  base: 'debian',
  command: ['nginx', '-g', 'daemon off;'],
  tools: ['nginx', 'nginx-debug', 'curl', 'openssl', 'envsubst'],
  stopSignal: 'QUIT',
  memoryMi: 3,
} satisfies Partial<Image>;

export const WEB_SERVERS: Image[] = [
  { ...NGINX, names: ['nginx'], newest: [1, 35], files: nginxFiles(80) },
  {
    ...NGINX,
    names: ['nginx/nginx', 'nginx-slim', 'nginxdemos/hello', 'e2e-test-images/nginx'],
    files: nginxFiles(80),
  },
  {
    ...NGINX,
    names: ['nginxinc/nginx-unprivileged', 'nginx/nginx-unprivileged', 'bitnami/nginx'],
    user: { name: 'nginx', uid: 101 },
    files: nginxFiles(8080),
  },
  {
    names: ['httpd'],
    base: 'debian',
    newest: [2, 6],
    command: ['httpd-foreground'],
    tools: ['httpd', 'apachectl', 'ab', 'htpasswd', 'openssl'],
    workingDir: '/usr/local/apache2',
    files: {
      '/usr/local/apache2/htdocs/index.html': '<html><body><h1>It works!</h1></body></html>\n',
      '/usr/local/apache2/conf/httpd.conf': 'Listen 80\nDocumentRoot "/usr/local/apache2/htdocs"\n',
      '/usr/local/apache2/logs/': '',
    },
    memoryMi: 6,
  },
  { names: ['hashicorp/http-echo'], base: 'scratch', entrypoint: ['/http-echo'], tools: ['http-echo'], memoryMi: 2 },
  {
    names: ['e2e-test-images/agnhost'],
    base: 'alpine',
    entrypoint: ['/agnhost'],
    command: ['pause'],
    tools: ['bash', 'curl', 'dig', 'host', 'ss', 'iperf'],
    memoryMi: 6,
  },
  {
    names: ['hpa-example'],
    base: 'debian',
    command: ['apache2-foreground'],
    tools: ['curl', 'php', 'apachectl'],
    memoryMi: 10,
    server: { program: 'apache2-foreground', ports: [{ port: 80, answer: 'OK!' }], cpuMillisPerRequest: 25 },
  },
  {
    names: ['google-samples/hello-app', 'google-samples/containers/gke/hello-app'],
    base: 'scratch',
    command: ['/hello-app'],
    memoryMi: 2,
    server: {
      program: 'hello-app',
      ports: [{ port: 8080, answer: 'Hello, world!\nVersion: {tag}\nHostname: {hostname}\n' }],
      log: ['{time} Server listening on port 8080'],
    },
  },
  {
    names: ['echoserver', 'e2e-test-images/echoserver', 'google_containers/echoserver', 'kicbase/echo-server'],
    base: 'alpine',
    command: ['echoserver'],
    server: { program: 'echoserver', ports: [{ port: 8080, answer: 'Hostname: {hostname}\n' }] },
  },
  {
    names: ['traefik/whoami'],
    base: 'scratch',
    entrypoint: ['/whoami'],
    server: { program: 'whoami', ports: [{ port: 80, answer: 'Hostname: {hostname}\n' }], portFlag: '--port' },
  },
  {
    names: ['caddy'],
    base: 'alpine',
    command: ['caddy', 'run'],
    memoryMi: 12,
    server: { program: 'caddy', ports: [{ port: 80, answer: '<title>Caddy works!</title>\n' }] },
  },
  {
    names: ['tomcat'],
    base: 'ubuntu',
    command: ['catalina.sh', 'run'],
    tools: ['curl', 'java'],
    cpuMillis: 3,
    memoryMi: 90,
    server: { program: 'catalina.sh', ports: [{ port: 8080, answer: 'Apache Tomcat\n' }] },
  },
  {
    names: ['wordpress'],
    base: 'debian',
    command: ['apache2-foreground'],
    tools: ['curl', 'php', 'apachectl'],
    memoryMi: 45,
    server: { program: 'apache2-foreground', ports: [{ port: 80, answer: '<title>WordPress</title>\n' }] },
  },
];
