#!/usr/bin/env node
import { KUBERNETES_VERSION } from '../kube/api/version.ts';

process.stdout.write(`cka-trainer, following Kubernetes ${KUBERNETES_VERSION}\n`);
