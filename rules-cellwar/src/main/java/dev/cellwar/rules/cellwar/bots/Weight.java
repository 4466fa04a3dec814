package dev.cellwar.rules.cellwar.bots;

/** What the strong bot takes things to be worth, where one of its own Infantry is 1. A tuner finds the values. */
public enum Weight {
    /** An enemy unit of any kind. */
    ENEMY(1.4),
    /** More for each turn that an enemy has spent on building. */
    ENEMY_STAGE(0.3),
    /** More for an enemy Factory. */
    ENEMY_FACTORY(2),
    /** Each fighter beside an enemy, up to three. */
    PRESSURE(0.1),
    /** A fighter beside an enemy Factory. */
    RAID(0.6),

    /** The cost of a unit that one attack would destroy. */
    EXPOSED(1),
    /** What comes off that if friends can strike back. */
    AVENGED(0.7),
    /** The cost of a unit that two attacks would destroy. */
    EXPOSED_DUG_IN(0.4),
    /** What comes off that if friends can strike back. */
    AVENGED_DUG_IN(0.3),
    /** How far enemies that threaten the same unit share its cost. */
    SHARED_THREAT(0.3),
    /** The cost of a cell beside a Factory that an enemy can step to unpunished. */
    UNGUARDED(0.6),
    /** Each friend beside a fighter near the enemy, up to two. */
    SUPPORT(0.05),
    /** Each cell near the enemy that a fighter could attack. */
    CONTROL(0.02),
    /** Being dug in near the enemy. */
    DUG_IN(0.1),

    /** A Factory, at the best of sites. */
    FACTORY(4),
    /** What comes off that for each Factory that the player has. */
    GLUT(0.1),
    /** What comes off it for each neighbour that builds or has built. */
    CROWDING(0.8),
    /** What comes off it for each neighbouring cell that is off the map or blocked. */
    WALL(0.15),
    /** What comes off it near the enemy. */
    DANGER(1),
    /** What it gains for each step from the enemy, up to eight. */
    SHELTER(0),
    /** The share of a site's worth that Infantry has for standing there. */
    PROSPECT(0.05),
    /** The cost of giving up a fighter for a Factory. */
    DISARMING(0.3),
    /** The cost of a Factory with no empty neighbour. */
    BLOCKED(2),
    /** The cost of a Factory with few. */
    CRAMPED(0.3),

    /** A step towards the enemy. */
    STEP(0.08),
    /** More for a step, for each ten fighters that the player has. */
    MASS(0.04),
    /** How much longer than a straight step a diagonal one counts. */
    DIAGONAL(0.2),
    /** How many steps further than a Factory an enemy fighter counts. */
    DETOUR(2),
    /** How many steps longer a way counts for each own Factory in it. */
    OBSTRUCTION(1),

    /** How much enemies seen earlier count in the fog. */
    TRACES(1),
    /** The share of their traces that lasts a round. */
    FADING(0.8),
    /** How much enemies never seen count in the fog. */
    UNSEEN(1),
    /** The chance of an enemy in the fog beside its Factory. */
    RECRUITS(0.2);

    private final double tuned;

    Weight(double tuned) {
        this.tuned = tuned;
    }

    /** Returns the values that the strong bot plays with, in order. */
    public static double[] tuned() {
        double[] weights = new double[values().length];
        for (Weight weight : values()) {
            weights[weight.ordinal()] = weight.tuned;
        }
        return weights;
    }

    double in(double[] weights) {
        return weights[ordinal()];
    }
}
