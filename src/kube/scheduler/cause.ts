import type {
  NodeSelectorRequirement,
  Pod,
  PodAffinityTerm,
  Taint,
  TopologySpreadConstraint,
} from '../api/generated/types.ts';
import type { HostPort } from './demands.ts';

export type ClaimFault =
  'missing' | 'lost' | 'deleted' | 'foreign' | 'unbound' | 'elsewhere' | 'other-zone' | 'no-volume';

/** Why a filter turns a node down, as data from which to explain it. */
export type Cause =
  | { kind: 'cordoned' }
  | { kind: 'other-node-named'; wanted: string }
  | { kind: 'taint'; taint: Taint }
  | { kind: 'node-selector'; key: string; wanted: string; found: string | undefined }
  /** For each term, of which one would be enough, the requirements that the node misses. */
  | { kind: 'node-affinity'; unmet: NodeSelectorRequirement[][] }
  | { kind: 'host-port'; port: HostPort; holder: Pod }
  /** Amounts are thousandths of a core for `cpu`, and whole units for the rest, `pods` included. */
  | { kind: 'resource'; resource: string; wanted: number; taken: number; allocatable: number }
  | { kind: 'claim'; claimName: string; fault: ClaimFault }
  | { kind: 'claim-in-use'; claimName: string; holder: Pod }
  | { kind: 'spread-label'; constraint: TopologySpreadConstraint }
  | { kind: 'spread-skew'; constraint: TopologySpreadConstraint; domain: string; here: number; fewest: number }
  /** `domain` is the node's value for the term's topology key. */
  | { kind: 'pod-affinity'; term: PodAffinityTerm; domain: string | undefined }
  | { kind: 'pod-anti-affinity'; term: PodAffinityTerm; domain: string; other: Pod }
  | { kind: 'repelled'; term: PodAffinityTerm; domain: string; other: Pod };
