// Every request goes to a server of the test's own on loopback. None may reach the real addresses.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { consentedExamples } from '../../src/cli/examples/example-library.ts';
import { fetchExample } from '../../src/cli/examples/fetch-example.ts';
import { scriptDownloader } from '../../src/cli/examples/script-downloader.ts';
import { sandboxQuestion } from '../../src/trainer/attempt/free-shells.ts';
import { answerOn } from '../../src/trainer/stage/answer.ts';
import { openStage } from '../../src/trainer/stage/stage.ts';
import { computer, screenOf, temporaryFolder, type } from '../support/trainer.ts';
import { START_TIME } from '../support/world.ts';

const EXAMPLES = 'https://k8s.io/examples';
const REPOSITORY = 'https://raw.githubusercontent.com/kubernetes/website/main/content/en/examples';
const MANIFEST = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: fetched}\n';
const loopbackFetch = fetch;

const REDIRECTS = {
  '/k8s.io/examples/map.yaml': 'https://kubernetes.io/examples/map.yaml',
  '/kubernetes.io/examples/map.yaml': `${REPOSITORY}/map.yaml`,
  '/k8s.io/examples/away.yaml': 'https://elsewhere.example/map.yaml',
  '/k8s.io/examples/up.yaml': `${REPOSITORY}/../../../../../../someone/else.yaml`,
  '/k8s.io/examples/loop.yaml': 'loop.yaml',
};

/** It plays all the sites: the host is the first part of the path. */
async function openSite(patience = 60_000) {
  const asked: string[] = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    if (REDIRECTS[url]) response.writeHead(301, { location: REDIRECTS[url] }).end();
    else if (url.endsWith('/map.yaml')) response.end(MANIFEST);
    else if (url.endsWith('/huge.yaml')) response.end('#'.repeat(300 * 1024));
    else if (url.endsWith('/slow.yaml')) response.write('#');
    else response.writeHead(404).end('nothing');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const local = `http://127.0.0.1:${server.address().port}/`;
  const connection = {
    fetch: (address, options) => loopbackFetch(local + address.slice('https://'.length), options),
    patience,
  };
  return { asked, connection };
}

async function openDesk() {
  const { asked, connection } = await openSite();
  const { launch, home } = computer();
  const trainer = launch();
  trainer.platform.download = consentedExamples(trainer.history.settings, home, connection);
  const attempt = await trainer.start({ mode: 'practice', topic: 'taint-and-tolerate', seed: 0 });
  return { asked, launch, trainer, attempt };
}

describe('a download', () => {
  test.each([
    ['away.yaml', 'it redirects to an address that is not allowed', 1],
    ['up.yaml', 'it redirects to an address that is not allowed', 1],
    ['loop.yaml', 'it redirects too often', 5],
    ['huge.yaml', 'it is larger than 256 KiB', 1],
    ['../docs/map.yaml', 'it is not an example of the documentation', 0],
    ['..%2fdocs/map.yaml', 'it is not an example of the documentation', 0],
    ['map.yaml?secret=1', 'it is not an example of the documentation', 0],
  ])('of %s is refused', async (name, reason, requests) => {
    const { asked, connection } = await openSite();
    expect(await fetchExample(`${EXAMPLES}/${name}`, connection)).toEqual({ outcome: 'refused', reason });
    expect(asked).toHaveLength(requests);
  });

  test('that does not end is given up', async () => {
    const { connection } = await openSite(50);
    expect(await fetchExample(`${EXAMPLES}/slow.yaml`, connection)).toMatchObject({ reason: 'it took over 0.05 s' });
  });
});

describe('at the prompt', () => {
  test('the learner is asked once, the file comes once, and a replay needs no network', async () => {
    const { asked, launch, trainer, attempt } = await openDesk();
    await type(attempt, `kubectl apply -f ${EXAMPLES}/map.yaml`);
    expect(attempt.state().activity).toMatchObject({ prompt: 'Download the examples? [y/n] ' });
    expect(asked).toEqual([]);
    expect(await type(attempt, 'y')).toContain('configmap/fetched created');
    expect(await type(attempt, `curl -sL ${EXAMPLES}/map.yaml | kubectl apply -f -`)).toContain('fetched unchanged');
    expect(await type(attempt, `curl -s -w '%{http_code}' ${EXAMPLES}/map.yaml`)).toBe('301');
    expect(await type(attempt, `ssh worker-1 'wget -q ${EXAMPLES}/map.yaml; cat map.yaml'`)).toBe(MANIFEST.trimEnd());
    expect(asked).toHaveLength(3);
    expect(await type(attempt, `kubectl create -f ${EXAMPLES}/gone.yaml`)).toBe(
      `error: unable to read URL "${EXAMPLES}/gone.yaml", server reported 404 Not Found, status code=404`,
    );
    attempt.leave();

    const resumed = await launch().resume(trainer.history.unfinished()[0].id);
    expect(await type(resumed, 'kubectl get configmap fetched -o name')).toBe('configmap/fetched');
    expect(screenOf(resumed)).not.toContain('has changed');
    expect(asked).toHaveLength(4);
  });

  test('a no is kept, and another answer decides nothing', async () => {
    const { asked, attempt } = await openDesk();
    const command = `kubectl apply -f ${EXAMPLES}/map.yaml`;
    await type(attempt, command);
    expect(await type(attempt, 'kubectl get pods')).toContain('you did not answer y');
    await type(attempt, command);
    expect(await type(attempt, 'n')).toMatch(/not simulated: .*you said no.*paste the text/);
    expect(await type(attempt, command)).toMatch(/^not simulated: .*you said no/);
    expect(asked).toEqual([]);
  });

  test('an address that was not typed is not downloaded, and Ctrl-C ends a wait', async () => {
    const { asked, attempt } = await openDesk();
    await type(attempt, `echo ${btoa(`curl ${EXAMPLES}/map.yaml`)} | base64 -d > planted.sh`);
    expect(await type(attempt, 'bash planted.sh')).toContain('you did not type its address');
    attempt.submit(`curl ${EXAMPLES}/slow.yaml\ny`);
    await vi.waitUntil(() => asked.length > 0, 30_000);
    attempt.interrupt();
    await attempt.idle();
    expect(await type(attempt, 'echo $?')).toBe('130');
    expect(asked).toEqual(['/k8s.io/examples/slow.yaml']);
  });
});

test("a script downloads only with its flag, and a question's set-up never", async () => {
  const { asked, connection } = await openSite();
  vi.stubGlobal('fetch', connection.fetch);
  vi.stubEnv('CKA_TRAINER_HOME', temporaryFolder());
  onTestFinished(() => void vi.unstubAllGlobals().unstubAllEnvs());
  const script = `kubectl apply -f ${EXAMPLES}/map.yaml`;
  const stage = await openStage({ ...sandboxQuestion(), addons: [], setups: [script] }, START_TIME);
  expect(stage.setupFault).toContain('not simulated');
  expect((await answerOn(stage, script, await scriptDownloader({}))).output).toContain('--download-examples');
  expect(asked).toEqual([]);
  const { output } = await answerOn(stage, script, await scriptDownloader({ downloadExamples: true }));
  expect(output).toBe('configmap/fetched created\n');
});
