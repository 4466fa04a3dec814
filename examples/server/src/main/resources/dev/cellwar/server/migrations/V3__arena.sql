-- Times are Unix milliseconds. A winner is a seat's number, 0 for a draw, and null until the end.

create table arena_players (
    id ${serial_key},
    login text not null unique,
    -- The algorithm, rounds, salt and hash.
    password text not null,
    -- A player has a series, or is in the pool since its last poll, or neither.
    series_id bigint,
    polled_at bigint,
    rating integer not null default 1000,
    series_won bigint not null default 0,
    series_lost bigint not null default 0,
    series_drawn bigint not null default 0,
    series_forfeited bigint not null default 0,
    games_won bigint not null default 0,
    games_lost bigint not null default 0,
    games_drawn bigint not null default 0,
    moves bigint not null default 0,
    thinking_ms bigint not null default 0,
    refused_moves bigint not null default 0
);
create index arena_players_pool on arena_players (polled_at) where polled_at is not null;
create index arena_players_rating on arena_players (rating desc, id);

create table arena_tokens (
    id ${serial_key},
    hash text not null unique,
    player_id bigint not null
);
create index arena_tokens_player on arena_tokens (player_id, id);

create table arena_series (
    id ${serial_key},
    player_1 bigint not null,
    player_2 bigint not null,
    winner integer,
    -- The seat that ran out of time, or 0.
    forfeiter integer not null default 0
);
create index arena_series_player_1 on arena_series (player_1, id);
create index arena_series_player_2 on arena_series (player_2, id);

-- The id is that of the match, whose journal has the accepted actions.
create table arena_games (
    id text primary key,
    series_id bigint not null,
    number integer not null,
    winner integer,
    refused_1 bigint not null default 0,
    refused_2 bigint not null default 0,
    unique (series_id, number)
);

create table arena_refusals (
    id ${serial_key},
    game_id text not null,
    -- The number of moves that had been made.
    moves integer not null,
    seat integer not null,
    action text not null,
    card text,
    reason text not null,
    refused_at bigint not null
);
create index arena_refusals_game on arena_refusals (game_id, id);
