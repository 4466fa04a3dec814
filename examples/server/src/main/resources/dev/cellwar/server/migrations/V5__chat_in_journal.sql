-- Every match has a chat, in its journal. Sea battle's own moves there: its lines, and then who had closed it.
insert into journal (match_id, number, written_at, line)
select c.match_id, latest.number + c.number, latest.written_at,
    '{"type":"said","seat":' || c.seat || ',"text":' || ${json_string}(c.line) || ',"earlier":false}'
from seabattle_chat c
join (select match_id, max(number) as number, max(written_at) as written_at from journal
      where match_id in (select match_id from seabattle_chat) group by match_id) latest on latest.match_id = c.match_id;

insert into journal (match_id, number, written_at, line)
select s.match_id, latest.number + row_number() over (partition by s.match_id order by s.seat), latest.written_at,
    '{"type":"chat_set","seat":' || s.seat || ',"open":false}'
from seabattle_seats s
join seabattle_matches m on m.id = s.match_id
join (select match_id, max(number) as number, max(written_at) as written_at from journal
      where match_id in (select id from seabattle_matches where chat_closed <> 0) group by match_id) latest
    on latest.match_id = s.match_id
where (m.chat_closed & s.seat) <> 0;

drop table seabattle_chat;
alter table seabattle_matches drop column chat_lines;
alter table seabattle_matches drop column chat_closed;
