-- Why no server runs the match until the operator releases it; null for every other match.
alter table matches add column set_aside text;
-- When the match was last released. Its timers count no earlier time.
alter table matches add column released_at bigint;
create index matches_set_aside on matches (id) where set_aside is not null;

-- As matches.creator, for the match that a waiting player will complete.
alter table seabattle_waiting add column creator text;
