package io.kbdiag.facts;

/**
 * A route to a network.
 *
 * @param network such as 10.42.0.0/24
 * @param device the interface
 */
public record Route(String network, String device, Provenance provenance) implements State {
    @Override
    public String subject() {
        return network + " dev " + device;
    }
}
