import { describe, expect, it } from 'vitest';
import { explain } from '../../../src/trainer/coach/why/why.ts';
import { backends, manifest } from '../../kube/network/routing/support.ts';
import { openSandbox } from '../../support/world.ts';

describe('why, for routing', () => {
  it('finds the class that keeps an Ingress from being served, and then follows it to the Pod', async () => {
    const { world, run } = await openSandbox({ addons: ['ingress-nginx'] });
    await run(`${backends('web')}\nk create ingress shop --class=public --rule='shop.example/*=web:80'`);
    expect(explain(['ingress', 'shop'], world)).toContain(
      '✗ The controller ignores Ingress default/shop: there is no IngressClass public.',
    );
    await run(`k patch ingress shop -p '{"spec":{"ingressClassName":"nginx"}}'`);
    expect(explain(['ing/shop', 'http://shop.example/cart'], world)).toMatch(
      /^GET http:\/\/shop.example\/cart reaches Service default\/web.*✓ http-echo listens/s,
    );
    expect(() => explain(['ingress', 'shop', 'cart'], world)).toThrow('is not a URL');
  });

  it('says what stands between a route and its Gateway', async () => {
    const { world, run } = await openSandbox({ addons: ['gateway-api'] });
    await run(
      manifest('HTTPRoute', 'shop', '{parentRefs: [{name: edge}], rules: [{backendRefs: [{name: web, port: 80}]}]}'),
    );
    expect(explain(['httproute', 'shop'], world)).toContain('There is no Gateway default/edge.');
    await run(
      manifest('Gateway', 'edge', '{gatewayClassName: nginx, listeners: [{name: http, protocol: HTTP, port: 80}]}'),
    );
    expect(explain(['gateway', 'edge'], world)).toMatch(/is answered with 500.*✗ Service default\/web does not exist/s);
  });
});
