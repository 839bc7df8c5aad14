import type { Connection } from './elements.js';
import { crash, type Flaw } from './flaws.js';
import type { Roads } from './road.js';

/** The junctions of a file, and the ways through them. */
export class Junctions {
  private readonly connections = new Map<number, Map<number, Connection>>();
  private readonly connecting = new Set<number>();
  /** By junction and road, the connections whose road links to that road or that name it as incoming. */
  private readonly byRoad = new Map<string, Connection[]>();

  get size(): number {
    return this.connections.size;
  }

  has(id: number): boolean {
    return this.connections.has(id);
  }

  /** CARLA merges junctions that share an id, and adds a repeated connection's lane links to the first. */
  add(id: number, connections: readonly Connection[]): void {
    const known = this.connections.get(id) ?? new Map<number, Connection>();
    this.connections.set(id, known);
    for (const connection of connections) {
      const first = known.get(connection.id);
      if (first === undefined) known.set(connection.id, connection);
      else for (const link of connection.laneLinks) first.laneLinks.push(link);
    }
  }

  /** Joins the connections to their roads, once all are read. */
  resolve(roads: Roads): Flaw | undefined {
    for (const [junction, connections] of this.connections) {
      for (const connection of connections.values()) {
        const road = roads.get(connection.road);
        if (road === undefined)
          return crash(
            'absentConnection',
            `junction ${junction} connects to road ${connection.road}, which it lacks`,
          );
        this.connecting.add(road.id);
        for (const other of new Set([connection.incoming, road.predecessor, road.successor])) {
          const key = `${junction} ${other}`;
          if (this.byRoad.get(key)?.push(connection) === undefined) this.byRoad.set(key, [connection]);
        }
      }
    }
    return undefined;
  }

  isConnecting(road: number): boolean {
    return this.connecting.has(road);
  }

  connectionsOf(junction: number, road: number): readonly Connection[] {
    return this.byRoad.get(`${junction} ${road}`) ?? [];
  }
}
