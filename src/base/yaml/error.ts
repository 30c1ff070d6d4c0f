/** The message is go-yaml's own, such as `yaml: line 6: did not find expected key`, unless said otherwise. */
export class YamlError extends Error {}
