import type { Image } from '../image.ts';

const DNS_TOOLS = ['dig', 'host', 'nslookup'];
const PACKET_TOOLS =
  'tcpdump tshark nmap mtr iperf iperf3 socat telnet tracepath ethtool ab drill iptables git ssh'.split(' ');
const NETWORK_TOOLS = [...DNS_TOOLS, 'bash', 'curl', 'jq', 'ss', 'openssl', 'vim', ...PACKET_TOOLS];
const BUILD_TOOLS = ['curl', 'wget', 'git', 'make', 'gcc', 'openssl', 'ssh', 'ps', 'free', 'top'];

/** Images whose default command is a shell or a tool, and so ends at once unless it is given something to do. */
export const TOOLBOXES: Image[] = [
  { names: ['busybox'], base: 'busybox', newest: [1, 40], command: ['sh'] },
  { names: ['e2e-test-images/busybox'], base: 'busybox', command: ['sh'] },
  { names: ['radial/busyboxplus'], base: 'busybox', command: ['sh'], tools: ['curl'] },
  { names: ['alpine'], base: 'alpine', newest: [3, 30], command: ['/bin/sh'] },
  { names: ['ubuntu'], base: 'ubuntu', newest: [28, 10], command: ['/bin/bash'] },
  { names: ['debian'], base: 'debian', newest: [14, 20], command: ['bash'] },
  { names: ['centos', 'fedora', 'rockylinux', 'almalinux', 'amazonlinux'], base: 'redhat', command: ['/bin/bash'] },
  { names: ['bash'], base: 'alpine', command: ['bash'], takesFlags: true, tools: ['bash'] },
  {
    names: ['python'],
    base: 'debian',
    command: ['python3'],
    tools: ['python', 'python3', 'pip', 'pip3', ...BUILD_TOOLS],
  },
  { names: ['perl'], base: 'debian', command: ['perl'], tools: ['cpan', ...BUILD_TOOLS] },
  { names: ['node'], base: 'debian', command: ['node'], tools: ['npm', 'npx', 'yarn', ...BUILD_TOOLS] },
  {
    names: ['curlimages/curl', 'curl/curl'],
    base: 'alpine',
    command: ['curl'],
    takesFlags: true,
    tools: ['curl'],
    user: { name: 'curl_user', uid: 100 },
  },
  { names: ['alpine/curl'], base: 'alpine', command: ['curl'], takesFlags: true, tools: ['curl'] },
  { names: ['nicolaka/netshoot'], base: 'alpine', command: ['bash'], tools: NETWORK_TOOLS },
  {
    names: ['wbitt/network-multitool', 'praqma/network-multitool'],
    base: 'alpine',
    command: ['multitool'],
    tools: NETWORK_TOOLS,
    server: { program: 'multitool', ports: [{ port: 80, answer: 'Network MultiTool - {hostname}\n' }] },
  },
  {
    names: ['e2e-test-images/jessie-dnsutils', 'kubernetes-e2e-test-images/dnsutils', 'tutum/dnsutils'],
    base: 'debian',
    command: ['bash'],
    tools: [...DNS_TOOLS, 'ping'],
  },
  { names: ['infoblox/dnstools'], base: 'alpine', command: ['sh'], tools: [...DNS_TOOLS, 'curl'] },
  { names: ['polinux/stress'], base: 'alpine', command: ['bash'], tools: ['stress', 'bash'] },
  { names: ['progrium/stress', 'vish/stress'], base: 'ubuntu', entrypoint: ['stress'], tools: ['stress'] },
  {
    names: ['polinux/stress-ng', 'alexeiled/stress-ng', 'colinianking/stress-ng'],
    base: 'alpine',
    entrypoint: ['stress-ng'],
    tools: ['stress-ng'],
  },
  {
    names: ['bitnami/kubectl', 'bitnamilegacy/kubectl'],
    base: 'debian',
    entrypoint: ['kubectl'],
    tools: ['kubectl', 'curl', 'jq'],
    user: { name: 'kubectl', uid: 1001 },
  },
  { names: ['kubectl', 'rancher/kubectl'], base: 'scratch', entrypoint: ['kubectl'], tools: ['kubectl'] },
  { names: ['alpine/k8s', 'alpine/kubectl'], base: 'alpine', command: ['sh'], tools: ['kubectl', ...NETWORK_TOOLS] },
  { names: ['hello-world'], base: 'busybox', command: ['echo', 'Hello from Docker!'] },
];
