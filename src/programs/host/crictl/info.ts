import { CNI_FOLDER, hasNetworkPlugin, NO_PLUGIN } from '../../../machine/cni.ts';
import { runtimeStatusOf } from '../../../machine/systemd/containerd.ts';
import { define, OUTPUT_FLAG } from './session.ts';

export const info = define({
  name: 'info',
  summary: "Show the runtime's conditions and main settings",
  flags: { output: OUTPUT_FLAG },
  run(session, { flags }): void {
    session.containers();
    const { machine } = session.host;
    const options = { SystemdCgroup: runtimeStatusOf(machine.files)?.cgroupDriver === 'systemd' };
    const sound = { message: '', reason: '', status: true };
    const network = hasNetworkPlugin(machine.files) ? sound : { ...NO_PLUGIN, status: false };
    const report = {
      config: {
        cni: { binDirs: ['/opt/cni/bin'], confDir: CNI_FOLDER },
        containerd: {
          defaultRuntimeName: 'runc',
          runtimes: { runc: { options, runtimeType: 'io.containerd.runc.v2' } },
        },
      },
      status: {
        conditions: [
          { ...sound, type: 'RuntimeReady' },
          { ...network, type: 'NetworkReady' },
        ],
      },
    };
    session.printObject(report, flags.output);
  },
});
