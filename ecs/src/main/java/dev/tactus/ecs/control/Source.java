package dev.tactus.ecs.control;

/** Where the console takes a value of a control's input from. Places are in metres. */
public enum Source {
    /** A box, slider or list in the panel. */
    FORM,
    /** The panel's switch that extends an edit to all entities of the same prefab. */
    ALL_ALIKE,
    /** The point of the ground that is clicked, or the middle of what is dragged out. */
    POINTER_X,
    POINTER_Y,
    POINTER_Z,
    /** The size of a circle that is dragged out. */
    DRAG_RADIUS,
    /** The size of a rectangle that is dragged out. */
    DRAG_WIDTH,
    DRAG_DEPTH,
    /** Each corner of a polygon that is clicked out, and its number from 0. The input is sent for each, all in one tick. */
    CORNER_X,
    CORNER_Z,
    CORNER_NUMBER,
    /** The entity for which the dragged handle was drawn. */
    HANDLE_ENTITY,
    /** The number that the dragged handle was drawn with. */
    HANDLE_ITEM,
    /** Where that handle is dropped, counted from the position of its entity. */
    HANDLE_X,
    HANDLE_Z,
    /** The direction of the arrow keys or WASD on the screen, of length 1 or 0. */
    KEYS_X,
    KEYS_Z,
    /** A point some metres from the entity in the direction of those keys, sent again while they are held. */
    AHEAD_X,
    AHEAD_Y,
    AHEAD_Z,
    /** Whether the space bar has just been pressed. */
    SPACE_BAR
}
