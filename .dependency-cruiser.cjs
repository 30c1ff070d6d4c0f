// A folder imports only from the folders listed before it.
const LAYERS = [
  'base',
  'releases',
  'shell',
  'machine',
  'kube/api',
  'kube/apiserver',
  'kube/scheduler',
  'kube/controllers',
  'kube/network',
  'kube/kubelet',
  'kube/control-plane',
  'programs',
  'world',
  'trainer',
  'ui',
  'cli',
];

const layerRules = LAYERS.slice(0, -1).map((layer, index) => ({
  name: `layer-${layer.replace('/', '-')}`,
  severity: 'error',
  from: { path: `^src/${layer}/` },
  to: { path: `^src/(${LAYERS.slice(index + 1).join('|')})/` },
}));

module.exports = {
  forbidden: [
    ...layerRules,
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'just-bash-stays-in-shell',
      severity: 'error',
      from: { pathNot: '^src/shell/' },
      to: { path: 'node_modules/just-bash/' },
    },
    {
      name: 'core-is-headless',
      severity: 'error',
      from: { pathNot: '^src/(ui|cli)/' },
      to: { path: 'node_modules/(ink|react)/' },
    },
    {
      name: 'simulation-reaches-nothing-real',
      severity: 'error',
      // The build replaces a data module by what it returns.
      from: { path: '^src/(base|releases|shell|machine|kube|programs|world)/', pathNot: '\\.data\\.ts$' },
      to: { dependencyTypes: ['core'], path: '^(fs|net|http|https|http2|tls|dns|dgram|child_process|os|process)(/|$)' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
