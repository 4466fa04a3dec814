package dev.cellwar.core.text;

/** The plain forms of characters that come from pasting and from other keyboards. WebAssembly has no Normalizer. */
final class Characters {
    private static final String RAISED_AND_LOWERED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉";
    private static final int LETTERS = 26;

    private Characters() {}

    static String plain(int character) {
        int small = RAISED_AND_LOWERED_DIGITS.indexOf(character);
        if (small >= 0) {
            return Integer.toString(small % 10);
        } else if (character >= '！' && character <= '～') {
            return String.valueOf((char) (character - '！' + '!'));
        } else if (character >= '①' && character <= '⑳') {
            return Integer.toString(character - '①' + 1);
        } else if (character >= 'Ⓐ' && character <= 'ⓩ') {
            return letter(character - 'Ⓐ');
        } else if (character >= 0x1D400 && character <= 0x1D6A3) {
            // Bold, italic and the other styles of mathematics, which chats use for emphasis.
            return letter(character - 0x1D400);
        } else if (character >= 0x1D7CE && character <= 0x1D7FF) {
            return Integer.toString((character - 0x1D7CE) % 10);
        }
        return switch (character) {
            case '−' -> "-";
            case '‥', '…' -> "..";
            case '’' -> "'";
            // What makes a symbol an emoji, a digit a key cap, or a vowel stressed.
            case 0xFE0E, 0xFE0F, 0x20E3, 0x0301 -> "";
            default -> byCategory(character);
        };
    }

    private static String letter(int index) {
        return String.valueOf((char) ('a' + index % LETTERS));
    }

    private static String byCategory(int character) {
        return switch (Character.getType(character)) {
            case Character.FORMAT -> "";
            case Character.DASH_PUNCTUATION -> "-";
            case Character.SPACE_SEPARATOR, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> " ";
            default -> new String(Character.toChars(character));
        };
    }
}
