import type { ClusterMap } from '../../../trainer/coach/map/cluster-map.ts';
import { PANEL_FRAME, Panel } from '../../components/panel.tsx';
import type { InkCanvas } from '../../display/ink-canvas.ts';
import { blank } from '../../panes/pane.ts';
import { caution, dim } from '../../text/style.ts';
import { MAP_LEGEND, mapRows } from './map-rows.ts';

/** The live map in a frame of a fixed size, so that the shell does not jump as Pods come and go. */
export function drawMap(map: ClusterMap, canvas: InkCanvas, width: number, height: number): string[] {
  const room = Math.max(1, height - PANEL_FRAME.rows);
  const all = mapRows(map, width - PANEL_FRAME.columns);
  const rows = [...all, ...blank(room)].slice(0, room);
  const note = all.length > room ? caution(`${all.length - room} more: type map`) : MAP_LEGEND;
  return canvas.draw(
    <Panel title="Live map" note={`${note}${dim(' · F4 closes')}`} rows={rows} width={width} />,
    width,
  );
}
