package dev.cellwar.rules.cellwar.bots;

/** What the strong bot takes things to be worth. A tuner finds the values. */
public enum Weight {
    /** An own unit of any kind. */
    OWN(1.5),
    /** An enemy unit of any kind. */
    ENEMY(4.872),
    /** More for each turn that an enemy has spent on building. */
    ENEMY_STAGE(0.112),
    /** More for an enemy Factory. */
    ENEMY_FACTORY(2.254),
    /** Each fighter beside an enemy, up to three. */
    PRESSURE(0.122),
    /** A fighter beside an enemy Factory. */
    RAID(0.829),

    /** The cost of a unit that one attack would destroy. */
    EXPOSED(2.719),
    /** What comes off that if friends can strike back. */
    AVENGED(0.496),
    /** The cost of a unit that two attacks would destroy. */
    EXPOSED_DUG_IN(0.693),
    /** What comes off that if friends can strike back. */
    AVENGED_DUG_IN(0.674),
    /** How far enemies that threaten the same unit share its cost. */
    SHARED_THREAT(0.399),
    /** The cost of a cell beside a Factory that an enemy can step to unpunished. */
    UNGUARDED(0.327),
    /** Each friend beside a fighter near the enemy, up to two. */
    SUPPORT(0.162),
    /** Each cell near the enemy that a fighter could attack. */
    CONTROL(0.124),
    /** Each cell anywhere that a fighter could attack. */
    TERRITORY(0.036),
    /** The cost of a fighter with little room to move. */
    JAM(0.122),
    /** Being dug in near the enemy. */
    DUG_IN(0.079),

    /** A Factory, at the best of sites. */
    FACTORY(8.511),
    /** What comes off that for each Factory that the player has. */
    GLUT(0.522),
    /** What it gains while the player has few, since the early ones pay for the rest. */
    SCARCITY(1.377),
    /** What comes off it for each Factory beside it. */
    CROWDING(0.516),
    /** How much of a Factory a Fortification beside it counts as. */
    BUILDER(0.997),
    /** What comes off it for the square of that count. */
    DENSITY(0.12),
    /** What comes off it for each neighbouring cell that is off the map or blocked. */
    WALL(0.528),
    /** What comes off it near the enemy. */
    DANGER(0.178),
    /** The share of a site's worth that Infantry has for standing there. */
    PROSPECT(0.089),
    /** The share that it has once it has dug in. */
    BEGUN(0.298),
    /** The cost of giving up a fighter for a Factory. */
    DISARMING(0.172),
    /** The cost of a Factory with no empty neighbour. */
    BLOCKED(2.37),
    /** The cost of a Factory with few. */
    CRAMPED(0.708),

    /** A step towards the enemy. */
    STEP(0.006),
    /** More for a step, for each ten fighters that the player has. */
    MASS(0.074),
    /** How much longer than a straight step a diagonal one counts. */
    DIAGONAL(0.529),
    /** How many steps further than a Factory an enemy fighter counts. */
    DETOUR(2.326),
    /** How many steps longer a way counts for each own Factory in it. */
    OBSTRUCTION(0.273),

    /** How much enemies seen earlier count in the fog. */
    TRACES(1.158),
    /** The share of their traces that lasts a round. */
    FADING(0.639),
    /** How much enemies never seen count in the fog. */
    UNSEEN(0.526),
    /** The chance of an enemy in the fog beside its Factory. */
    RECRUITS(0.042);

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
