// The shapes of the data that the modules share. An entity is a number: its index plus 2^24 times its generation.

/**
 * @typedef {{name: string, kind: string, unit: string, constants: string[]}} Field
 * @typedef {Field & {source: string, min: number | null, max: number | null, shown: boolean,
 *   usual: string | number | boolean, choices: string[], none: string}} Argument
 * @typedef {{label: string, category: string, subCategory: string, input: string, previews: boolean,
 *   arguments: Argument[]}} Control
 * @typedef {{name: string, list: boolean, fields: Field[]}} ComponentType
 * @typedef {{text: string, topic: string, part: 'START' | 'ROW' | 'END'}} ReasonKind
 * @typedef {{driven: boolean, stopped: boolean, speed: number, cause: string, condition: string, earliest: number,
 *   undo: string, undoTick: number}} Time
 * @typedef {{meaning: string, colour: string, style: string}} Pen
 * @typedef {{width: number, height: number, metres: number, lowest: number, step: number,
 *   walls: string, costs: string, heights: string}} Survey
 * @typedef {{triangles: string, min: number[], max: number[], storeys: number[]}} Model
 */

/**
 * What stays the same in a world.
 * @typedef {object} Catalogue
 * @property {string} title
 * @property {string} seed
 * @property {number} ticksPerSecond
 * @property {string[]} ops
 * @property {Record<string, string>} symbols
 * @property {string[]} metrics
 * @property {string[]} events
 * @property {string[]} systems
 * @property {string[]} files
 * @property {ComponentType[]} components
 * @property {{name: string, columns: string[]}[]} overlays
 * @property {Control[]} controls
 * @property {(string | Pen | ReasonKind | {fault: string})[]} interned
 * @property {string} [run] of a live world
 * @property {Texts} [params]
 * @property {string[]} [changes] what --set gave
 * @property {string} [failure]
 * @property {(number | null)[][]} [curves]
 * @property {Survey} [terrain]
 * @property {Model} [model]
 * @property {{lastEntity: number, firstTick: number}} [reasonsKept]
 */

/**
 * @typedef {string | number | {entity: number} | {share: number}} Value
 * @typedef {{op: string, pen: number, points: number[], sizes: number[], text: string, values: Value[]}} Shape
 * @typedef {{overlay: number, entity: number, shapes: Shape[], rows: Value[][]}} Drawing
 * @typedef {{type: ComponentType, count: number, items: Value[][]}} Component
 * @typedef {ReasonKind & {tick: number, entity: number, values: Value[]}} Reason
 * @typedef {{type: number, tick: number, count: number}} Mark
 * @typedef {{number: number, entity: number, values: number[]}} Shown
 * @typedef {{keys: Float64Array, prefab: Int32Array, x: Float32Array, y: Float32Array, z: Float32Array,
 *   radius: Float32Array, heading: Int32Array}} Entities
 * @typedef {{x: number, y: number, z: number}} Point
 */

/**
 * What one tape holds.
 * @typedef {object} Frame
 * @property {number} tick
 * @property {number} total how many entities the world has, which may be more than the frame
 * @property {Entities} entities
 * @property {number[]} metrics
 * @property {number[]} costs
 * @property {Mark[]} marks
 * @property {Drawing[]} drawings
 * @property {Map<number, Component[]>} subjects
 * @property {Shown[]} controls
 * @property {Reason[]} reasons
 */

/**
 * Where frames come from: a file or a live world.
 * @typedef {object} Source
 * @property {Catalogue} catalogue
 * @property {number[]} ticks those that have a frame, rising
 * @property {Mark[]} marks
 * @property {(position: number) => Frame | null} frameAt null while it is being unpacked
 * @property {(position: number) => Promise<Frame>} fetchFrame
 * @property {(number | null)[][]} curves each a tick, and then the metrics
 * @property {(entity: number, frame: Frame) => Frame | null} detailsOf which may be of an earlier tick
 * @property {number[]} detailTicks those that have details, unless all do
 * @property {(entity: number) => Reason[]} reasonsOf
 * @property {() => string} status
 */

/**
 * A control in a panel. One of the page's own, such as a camera button, has its own way to run.
 * @typedef {Shown & {control: Control, run?: () => void, isOn?: () => boolean}} Item
 * @typedef {Record<string, string>} Texts
 * @typedef {{item: Item, values: Texts, seen?: Texts, handle?: {entity: string, item: number, x: number, z: number}}} Use
 */

export {};
