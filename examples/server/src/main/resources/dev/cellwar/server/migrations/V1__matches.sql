-- Times are Unix milliseconds.

create table matches (
    id text primary key,
    -- JSON: the rule set, its options, the protocol and the timers.
    terms text not null,
    -- A digest of the address that asked for the match, kept only while it is open.
    creator text,
    created_at bigint not null,
    ended_at bigint,
    -- When some server should next look at the match; null once there is nothing left to do.
    wake_at bigint
);
create index matches_open on matches (creator) where ended_at is null;
create index matches_due on matches (wake_at) where wake_at is not null;

-- Everything that happened in a match. The key decides every race for a seat or a turn.
create table journal (
    match_id text not null,
    number integer not null,
    written_at bigint not null,
    line text not null,
    primary key (match_id, number)
);

create table presence (
    match_id text not null,
    seat integer not null,
    seen_at bigint not null,
    primary key (match_id, seat)
);

-- One row. No timer counts time from before the last start of a server or return of the database.
create table fresh_timers (since bigint not null);
insert into fresh_timers (since) values (0);
