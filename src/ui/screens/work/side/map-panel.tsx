import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { ClusterMap } from '../../../../trainer/coach/map/cluster-map.ts';
import { Panel } from '../../../components/panel.tsx';
import { Rows } from '../../../components/rows.tsx';
import { FILL, useBoxSize } from '../../../hooks/use-box-size.ts';
import { bold, dim } from '../../../text/style.ts';
import { MAP_LEGEND, mapRows } from './map-rows.ts';

/** The live map. It fills the room that it is given, so that the shell does not jump as Pods come and go. */
export function MapPanel({ map }: { map: ClusterMap }): ReactElement {
  const [box, { width, height }] = useBoxSize();
  const rows = width > 0 ? mapRows(map, width) : [];
  const note = rows.length > height ? bold(`${rows.length - height} more: type map`) : MAP_LEGEND;
  return (
    <Panel title="Live map" note={note + dim(' · F4 closes')} flexGrow={1} flexBasis={0}>
      <Box ref={box} {...FILL}>
        <Rows rows={rows.slice(0, height)} />
      </Box>
    </Panel>
  );
}
