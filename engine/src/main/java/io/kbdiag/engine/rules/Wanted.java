package io.kbdiag.engine.rules;

/** What an open question is worth for one cause, in thousandths. */
public record Wanted(Question question, int points) {
    public static Wanted of(Question question, Inquiry inquiry) {
        double worth = inquiry.worth() * Math.pow(inquiry.decay(), question.order());
        return new Wanted(question, (int) Math.round(worth * 1000));
    }

    public String command() {
        return question.command();
    }

    public String host() {
        return question.host();
    }

    public boolean isAbove(Wanted other) {
        return points > other.points
                || (points == other.points && question.toString().compareTo(other.question.toString()) < 0);
    }
}
