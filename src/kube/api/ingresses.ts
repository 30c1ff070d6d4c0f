export const INGRESSES = 'ingresses.networking.k8s.io';
export const INGRESS_CLASSES = 'ingressclasses.networking.k8s.io';

/** What named the class before there was `spec.ingressClassName`. */
export const CLASS_ANNOTATION = 'kubernetes.io/ingress.class';
