package dev.tactus.net.model;

/**
 * A client that has joined, as of one moment.
 *
 * @param subject whom its token names. For a token that names nobody, the server makes one up that starts with "~"
 * @param droppedInputs how many of its inputs gave way to later ones, because it kept above the input rate
 */
public record Connection(String subject, long droppedInputs, ClientStats stats) {}
