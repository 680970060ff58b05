/** A class of 28. The names are made up. */
export const CLASS_LIST =
  `Adrián Molina;Aitana Gil;Alba Núñez;Álvaro Ruiz;Bruno Sáez;Carla Ibáñez;Daniel Peña;Diego Soto;Elena Mora;Emma Rey;Gael Ortiz;Hugo Vidal;Inés Castro;Iván Lara;Jimena Cano;Julia Marín;Leo Prieto;Lucía Vega;Manuel Ríos;Marta León;Martín Paz;Noa Serrano;Óscar Luna;Pablo Nieto;Paula Roca;Sara Campos;Valeria Cruz;Yago Muñoz`.split(
    ';',
  );

/** A club over the API, for its members who have no browser. */
export function clubOf(server, id, organiser) {
  const path = `/clubs/${id}`;
  const desk = () => server.call(path, undefined, organiser);
  const tokens = new Map();
  return {
    desk,
    /** Of those who have arrived, by name. */
    tokens,
    link: (page = '') => `${server.origin}${path}${page}`,
    /** Signs the member in if need be, and asks what their page would ask. */
    arrive: async name => {
      if (!tokens.has(name)) {
        const { invite } = (await desk()).members.find(member => member.name === name);
        tokens.set(name, (await server.call(`${path}/join`, { invite, name: '' })).token);
      }
      await server.call(`${path}/home`, undefined, tokens.get(name));
    },
    /** Everyone who has arrived takes their seat in the latest event. */
    enter: async () => {
      const step = { do: 'enter', event: (await desk()).latest.id };
      for (const token of tokens.values()) await server.call(`${path}/actions`, step, token);
    },
    start: (plan, teams) => server.call(`${path}/events`, { plan, teams }, organiser),
  };
}

export async function createClub(server, name, members) {
  const { id, token } = await server.call('/clubs', { name, members });
  return { ...clubOf(server, id, token), id, token };
}
