package dev.cellwar.rules.durak.text;

import dev.cellwar.core.Seat;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Ink.Colour;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.DurakView;
import dev.cellwar.rules.durak.Score;
import dev.cellwar.rules.durak.Suit;
import dev.cellwar.rules.durak.cards.Cards;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** A view as text, laid out like a table with the opponent across it. It fits in 80 columns. */
public final class Drawing {
    private static final int CARDS_PER_ROW = 12;
    private static final int NAMES_PER_LINE = 17;
    private static final String INDENT = "  ";

    private final DurakView view;
    private final Ink ink;
    private final StringBuilder text = new StringBuilder();

    public Drawing(DurakView view, Ink ink) {
        this.view = view;
        this.ink = ink;
        heading();
        opponent();
        table();
        player(view.seat(), view.handSize());
        hand(view.hand(), view.handSize() - view.hand().size());
    }

    public String text() {
        return text.toString();
    }

    private void heading() {
        Score score = view.score();
        if (score.deals() > 1) {
            line("Deal " + Math.min(score.played() + 1, score.deals()) + " of " + score.deals() + "   "
                    + Narration.tally(score));
        }
        line("Trump " + paint(view.trump(), view.trump().toString()) + " ("
                + view.trump().suit().name().toLowerCase(Locale.ROOT) + ")   Deck " + view.deckSize()
                + "   Discarded " + view.discards().size());
        names("Discards", view.discards());
        view.revealed().ifPresent(revealed -> names("Deck", revealed.deck()));
        line("");
    }

    private void opponent() {
        player(view.seat().other(), view.opponentHandSize());
        List<Card> shown = view.revealed().map(DurakView.Revealed::opponentHand).orElse(view.opponentKnown());
        hand(shown, view.opponentHandSize() - shown.size());
    }

    private void table() {
        line("");
        if (view.table().isEmpty()) {
            line(INDENT + ink.paint(Colour.GREY, "The table is empty"));
        } else {
            StringBuilder attacks = new StringBuilder(INDENT + "Attack ");
            StringBuilder defences = new StringBuilder(INDENT + "Defence");
            for (DurakView.Pair pair : view.table()) {
                attacks.append(INDENT).append(face(pair.attack()));
                defences.append(INDENT).append(pair.defence().map(this::face).orElse(" --"));
            }
            line(attacks + "   (" + view.table().size() + " of at most " + view.attackLimit() + ")");
            line(defences.toString());
        }
        line("");
    }

    private void player(Seat seat, int cards) {
        String role = switch (view.phase()) {
            case ATTACKING, DEFENDING -> seat == view.attacker() ? " attacks" : " defends";
            case THROWING_IN -> seat == view.attacker() ? " may throw in" : " takes";
            case OVER -> "";
        };
        line(ink.paint(seat, "Player " + seat) + role + ": " + Narration.cards(cards));
    }

    /** Draws cards face down, then face up with the trumps last and a mark under each playable one. */
    private void hand(List<Card> faceUp, int faceDown) {
        List<String> faces = new ArrayList<>(Collections.nCopies(faceDown, ink.paint(Colour.GREY, "###")));
        List<String> marks = new ArrayList<>(Collections.nCopies(faceDown, "   "));
        for (Card card :
                faceUp.stream().sorted(Comparator.comparing(this::isTrump)).toList()) {
            faces.add(face(card));
            marks.add(view.playable().contains(card) ? " ^ " : "   ");
        }
        for (int from = 0; from < faces.size(); from += CARDS_PER_ROW) {
            int to = Math.min(faces.size(), from + CARDS_PER_ROW);
            String edge = INDENT + "+---+ ".repeat(to - from);
            line(edge);
            line(INDENT + "|" + String.join("| |", faces.subList(from, to)) + "|");
            line(edge);
            String marked = String.join("   ", marks.subList(from, to));
            if (!marked.isBlank()) {
                line(INDENT + " " + marked);
            }
        }
    }

    private void names(String label, List<Card> cards) {
        for (int from = 0; from < cards.size(); from += NAMES_PER_LINE) {
            String names = Cards.names(cards.subList(from, Math.min(cards.size(), from + NAMES_PER_LINE)));
            line(ink.paint(Colour.GREY, String.format(Locale.ROOT, "%-9s%s", from == 0 ? label : "", names)));
        }
    }

    private String face(Card card) {
        return paint(card, String.format(Locale.ROOT, "%3s", card));
    }

    private String paint(Card card, String name) {
        if (isTrump(card)) {
            return ink.paint(Colour.YELLOW, name);
        }
        return card.suit() == Suit.DIAMONDS || card.suit() == Suit.HEARTS ? ink.paint(Colour.RED, name) : name;
    }

    private boolean isTrump(Card card) {
        return card.suit() == view.trump().suit();
    }

    private void line(String line) {
        text.append(line.stripTrailing()).append('\n');
    }
}
