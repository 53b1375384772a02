// Every piece of a figure arrives through this stub, so that the real script is sent only once.
export default async (part) => (await (window.descentLab ??= Promise.withResolvers()).promise)(part);
