-- Times are Unix milliseconds. A session and a profile are the hashes of a client's two secrets.

-- Each server with players says so every second.
create table seabattle_servers (
    id text primary key,
    online integer not null,
    seen_at bigint not null
);

-- The two who have waited longest in a pool, and are connected, get a match.
create table seabattle_waiting (
    id ${serial_key},
    session text not null unique,
    profile text not null,
    name text not null,
    -- JSON: the move that places the fleet, and the options.
    fleet text not null,
    options text not null,
    -- 'queue', an invite's code, or the id of the match to be played again.
    pool text not null,
    role text not null,
    -- Where the player is connected; null while it is not.
    server text,
    link text,
    seen_at bigint not null
);
create index seabattle_waiting_pool on seabattle_waiting (pool, id);
create unique index seabattle_waiting_guest on seabattle_waiting (pool) where role = 'guest';

create table seabattle_matches (
    id text primary key,
    options text not null,
    -- The bot's level, if one has the second seat.
    bot text,
    chat_lines integer not null,
    -- A bit for each seat that has closed the chat.
    chat_closed integer not null,
    ended_at bigint,
    winner integer,
    reason text
);

-- Bots have no row.
create table seabattle_seats (
    id ${serial_key},
    match_id text not null,
    seat integer not null,
    session text not null,
    profile text not null,
    opponent text not null,
    fleet text not null,
    unique (match_id, seat)
);
create index seabattle_seats_session on seabattle_seats (session, id);
create index seabattle_seats_profile on seabattle_seats (profile, id);

create table seabattle_chat (
    match_id text not null,
    number integer not null,
    seat integer not null,
    line text not null,
    primary key (match_id, number)
);
