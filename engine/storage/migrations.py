"""The schemas of the index and the edit journal, as migrations from an empty database.

Each database records the names of the migrations that it has. Never change or rename a released one: add another.
Format 1 is `create_index` and `create_edits`, and format 2 adds the rest.
"""

from itertools import product

import numpy as np
from sqlite_utils import Database, Migrations

INDEX_MIGRATIONS = Migrations("index")
EDITS_MIGRATIONS = Migrations("edits")

_CREATE_DATA_VERSIONS = "CREATE TABLE data_versions (name TEXT PRIMARY KEY, version INTEGER NOT NULL) WITHOUT ROWID"


def _execute_statements(database: Database, script: str) -> None:
    """Execute `script` in the migration's transaction, which `executescript` would commit."""
    for statement in script.split(";"):
        database.execute(statement)


@INDEX_MIGRATIONS()
def create_index(database: Database) -> None:
    """Create the index of format 1. `use_technical_names` renames some of its tables and columns."""
    _execute_statements(
        database,
        """
        CREATE TABLE videos (
            id INTEGER PRIMARY KEY AUTOINCREMENT, fingerprint TEXT NOT NULL UNIQUE, path TEXT NOT NULL,
            seconds REAL NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, rate TEXT NOT NULL, timecode TEXT,
            first_frame_delay REAL NOT NULL, describer TEXT NOT NULL, has_sound INTEGER NOT NULL,
            word_source TEXT, lag REAL NOT NULL DEFAULT 0, note TEXT NOT NULL, tags TEXT NOT NULL,
            lead_in REAL NOT NULL, origins TEXT NOT NULL
        );
        CREATE TABLE files (
            path TEXT PRIMARY KEY, size INTEGER NOT NULL, modified INTEGER NOT NULL, fingerprint TEXT NOT NULL
        );
        CREATE TABLE failures (path TEXT PRIMARY KEY, cause TEXT NOT NULL);
        CREATE TABLE stages (
            video INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE, stage TEXT NOT NULL, recipe TEXT NOT NULL,
            PRIMARY KEY (video, stage)
        );

        CREATE TABLE shots (
            id INTEGER PRIMARY KEY AUTOINCREMENT, video INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
            start REAL NOT NULL, end REAL NOT NULL, keyframe_time REAL NOT NULL, setting BLOB NOT NULL
        );
        CREATE INDEX shots_by_time ON shots (video, start);
        CREATE TABLE keyframes (shot INTEGER PRIMARY KEY REFERENCES shots ON DELETE CASCADE, jpeg BLOB NOT NULL);

        CREATE TABLE embeddings (
            id INTEGER PRIMARY KEY AUTOINCREMENT, shot INTEGER NOT NULL UNIQUE REFERENCES shots ON DELETE CASCADE,
            signature INTEGER NOT NULL, vector BLOB NOT NULL
        );
        CREATE INDEX embeddings_by_signature ON embeddings (signature);
        CREATE TABLE presence (
            video INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE, source TEXT NOT NULL, entries BLOB NOT NULL,
            PRIMARY KEY (video, source)
        );
        CREATE TABLE identities (
            id INTEGER PRIMARY KEY AUTOINCREMENT, describer TEXT NOT NULL, centre BLOB NOT NULL,
            looks INTEGER NOT NULL, anchored_videos INTEGER NOT NULL
        );
        CREATE TABLE faces (
            id INTEGER PRIMARY KEY AUTOINCREMENT, shot INTEGER NOT NULL REFERENCES shots ON DELETE CASCADE,
            start REAL NOT NULL, end REAL NOT NULL, time REAL NOT NULL, box BLOB NOT NULL, quality REAL NOT NULL,
            prominence REAL NOT NULL DEFAULT 0, is_anchor INTEGER NOT NULL DEFAULT 0,
            look INTEGER NOT NULL DEFAULT 0, identity INTEGER NOT NULL DEFAULT 0, descriptor BLOB NOT NULL
        );
        CREATE INDEX faces_by_shot ON faces (shot);
        CREATE INDEX faces_by_identity ON faces (identity);
        CREATE TABLE tracks (
            face INTEGER PRIMARY KEY REFERENCES faces ON DELETE CASCADE, path BLOB NOT NULL, portrait BLOB NOT NULL
        );
        CREATE TABLE matches (
            face INTEGER PRIMARY KEY REFERENCES faces ON DELETE CASCADE, others BLOB NOT NULL, distances BLOB NOT NULL
        );

        CREATE TABLE transcripts (
            video INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE, source TEXT NOT NULL, cues BLOB NOT NULL,
            PRIMARY KEY (video, source)
        );
        CREATE TABLE heard (
            video INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE, recipe TEXT NOT NULL, until REAL NOT NULL,
            cues TEXT NOT NULL, PRIMARY KEY (video, recipe, until)
        );
        CREATE TABLE lines (
            id INTEGER PRIMARY KEY AUTOINCREMENT, video INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
            start REAL NOT NULL, end REAL NOT NULL, text TEXT NOT NULL, word_starts BLOB NOT NULL
        );
        CREATE INDEX lines_by_video ON lines (video);
        CREATE INDEX lines_by_time ON lines (video, start, end);
        CREATE VIRTUAL TABLE line_terms USING fts5(terms, columnsize=0);
        CREATE VIRTUAL TABLE line_sounds USING fts5(triples, detail=none, columnsize=0);
        CREATE VIRTUAL TABLE spoken_terms USING fts5vocab(line_terms, row);
        CREATE TABLE terms (term TEXT PRIMARY KEY, skeleton TEXT NOT NULL) WITHOUT ROWID;
        CREATE INDEX terms_by_skeleton ON terms (skeleton);

        CREATE TABLE overlays (
            id INTEGER PRIMARY KEY, video INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
            start REAL NOT NULL, band BLOB NOT NULL, patches BLOB NOT NULL, jpeg BLOB NOT NULL
        );
        CREATE INDEX overlays_by_video ON overlays (video);
        CREATE TABLE screen_text (
            id INTEGER PRIMARY KEY AUTOINCREMENT, video INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
            start REAL NOT NULL, end REAL NOT NULL, text TEXT NOT NULL, box BLOB NOT NULL
        );
        CREATE INDEX screen_text_by_video ON screen_text (video);
        CREATE VIRTUAL TABLE screen_terms USING fts5(terms, columnsize=0);
        CREATE TABLE caption_pictures (
            id INTEGER PRIMARY KEY AUTOINCREMENT, video INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
            jpeg BLOB NOT NULL
        );
        CREATE INDEX caption_pictures_by_video ON caption_pictures (video);
        CREATE TABLE captions (
            face INTEGER NOT NULL REFERENCES faces ON DELETE CASCADE, time REAL NOT NULL, name TEXT NOT NULL,
            role TEXT NOT NULL, fit REAL NOT NULL, picture INTEGER NOT NULL, key TEXT NOT NULL
        );
        CREATE INDEX captions_by_key ON captions (key);
        CREATE INDEX captions_by_face ON captions (face);

        CREATE TABLE name_finds (
            video INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE, source TEXT NOT NULL, text TEXT NOT NULL,
            count INTEGER NOT NULL, PRIMARY KEY (video, source, text)
        );
        CREATE TABLE spellings (
            text TEXT PRIMARY KEY, person TEXT NOT NULL, source TEXT NOT NULL,
            key TEXT NOT NULL, first TEXT NOT NULL, last TEXT NOT NULL, surname TEXT NOT NULL, words TEXT NOT NULL,
            sound TEXT NOT NULL
        );
        CREATE TABLE unfiled (text TEXT PRIMARY KEY);
        CREATE TABLE unweighed (person TEXT PRIMARY KEY);
        CREATE INDEX name_finds_by_text ON name_finds (text);
        CREATE INDEX spellings_by_surname ON spellings (surname);
        CREATE INDEX spellings_by_key ON spellings (key);
        CREATE INDEX spellings_by_person ON spellings (person);
        CREATE INDEX spellings_by_first ON spellings (first);
        CREATE INDEX spellings_by_last ON spellings (last);
        CREATE TABLE claims (
            person TEXT NOT NULL, identity INTEGER NOT NULL, odds REAL NOT NULL, competes INTEGER NOT NULL,
            pull REAL NOT NULL DEFAULT 0, PRIMARY KEY (person, identity)
        );
        CREATE INDEX claims_by_identity ON claims (identity, pull);
        CREATE TABLE roster (
            person TEXT PRIMARY KEY, name TEXT NOT NULL, role TEXT NOT NULL, portrait INTEGER NOT NULL,
            shots BLOB NOT NULL, seconds REAL NOT NULL, videos BLOB NOT NULL
        );
        CREATE TABLE offsets (
            person TEXT NOT NULL, offset INTEGER NOT NULL, hits INTEGER NOT NULL, chances INTEGER NOT NULL,
            PRIMARY KEY (person, offset)
        ) WITHOUT ROWID
        """,
    )


@EDITS_MIGRATIONS()
def create_edits(database: Database) -> None:
    """Create the edit journal of format 1."""
    _execute_statements(
        database,
        """
        CREATE TABLE actions (
            id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL UNIQUE, who TEXT NOT NULL, at TEXT NOT NULL,
            summary TEXT NOT NULL, undone_at TEXT
        );
        CREATE TABLE edits (
            id INTEGER PRIMARY KEY AUTOINCREMENT, action INTEGER NOT NULL REFERENCES actions,
            kind TEXT NOT NULL, subject TEXT NOT NULL, value TEXT NOT NULL, fingerprint TEXT, time REAL, until REAL,
            box TEXT
        );
        CREATE INDEX edits_by_action ON edits (action);
        CREATE INDEX edits_by_kind ON edits (kind);
        CREATE TABLE erased (
            kind TEXT NOT NULL, fingerprint TEXT NOT NULL, time REAL NOT NULL, until REAL, box TEXT
        );
        CREATE INDEX erased_by_video ON erased (fingerprint)
        """,
    )


@INDEX_MIGRATIONS()
def add_shot_positions(database: Database) -> None:
    """Store each shot's position in its video, which format 1 derived from consecutive ids."""
    _execute_statements(
        database,
        """
        ALTER TABLE shots ADD COLUMN position INTEGER NOT NULL DEFAULT 0;
        UPDATE shots SET position = id - (
            SELECT id FROM shots AS first WHERE first.video = shots.video ORDER BY start, id LIMIT 1
        );
        CREATE UNIQUE INDEX shots_by_position ON shots (video, position);
        CREATE TABLE shot_order (video INTEGER PRIMARY KEY REFERENCES videos ON DELETE CASCADE, shot_ids BLOB NOT NULL)
        """,
    )
    id_ranges = database.execute("SELECT video, min(id), max(id) FROM shots GROUP BY video").fetchall()
    for video_id, first_id, last_id in id_ranges:
        shot_ids = np.arange(first_id, last_id + 1, dtype="<u4")
        database.execute("INSERT INTO shot_order VALUES (?, ?)", [video_id, shot_ids.tobytes()])


@INDEX_MIGRATIONS()
def drop_sift_distances(database: Database) -> None:
    """Drop the table in which searches cached SIFT distances."""
    database.execute("DROP TABLE matches")


@INDEX_MIGRATIONS()
def use_technical_names(database: Database) -> None:
    """Rename tables and columns, which rewrites no rows. SQLite cannot rename an index, so five are recreated."""
    _execute_statements(
        database,
        """
        ALTER TABLE videos RENAME seconds TO duration;
        ALTER TABLE videos RENAME describer TO embedding_model;
        ALTER TABLE videos RENAME has_sound TO has_audio;
        ALTER TABLE videos RENAME word_source TO transcript_source;
        ALTER TABLE videos RENAME lag TO caption_lag;
        ALTER TABLE videos RENAME note TO warning;
        ALTER TABLE videos RENAME origins TO timestamp_origins;
        ALTER TABLE stages RENAME recipe TO stage_version;
        ALTER TABLE shots RENAME setting TO color_layout;

        ALTER TABLE identities RENAME describer TO embedding_model;
        ALTER TABLE identities RENAME centre TO centroid;
        ALTER TABLE identities RENAME looks TO track_cluster_count;
        ALTER TABLE identities RENAME anchored_videos TO anchored_video_count;
        ALTER TABLE faces RENAME look TO track_cluster;
        ALTER TABLE tracks RENAME path TO trajectory;

        ALTER TABLE heard RENAME TO partial_transcripts;
        ALTER TABLE partial_transcripts RENAME recipe TO stage_version;
        ALTER TABLE partial_transcripts RENAME until TO end_time;
        ALTER TABLE line_sounds RENAME TO line_phonetic_terms;

        ALTER TABLE caption_pictures RENAME TO caption_images;
        ALTER TABLE captions RENAME fit TO probability;
        ALTER TABLE captions RENAME picture TO image;

        ALTER TABLE name_finds RENAME TO name_occurrences;
        ALTER TABLE spellings RENAME first TO first_word_bucket;
        ALTER TABLE spellings RENAME last TO last_word_bucket;
        ALTER TABLE spellings RENAME sound TO phonetic_code;
        ALTER TABLE unfiled RENAME TO pending_spellings;

        ALTER TABLE unweighed RENAME TO stale_people;
        ALTER TABLE claims RENAME TO candidate_matches;
        ALTER TABLE candidate_matches RENAME competes TO is_exclusive;
        ALTER TABLE candidate_matches RENAME pull TO message_weight;
        ALTER TABLE roster RENAME TO person_summaries;
        ALTER TABLE person_summaries RENAME seconds TO duration;
        ALTER TABLE offsets RENAME TO offset_counts;
        ALTER TABLE offset_counts RENAME hits TO hit_count;
        ALTER TABLE offset_counts RENAME chances TO trial_count;

        DROP INDEX caption_pictures_by_video;
        CREATE INDEX caption_images_by_video ON caption_images (video);
        DROP INDEX name_finds_by_text;
        CREATE INDEX name_occurrences_by_text ON name_occurrences (text);
        DROP INDEX spellings_by_first;
        CREATE INDEX spellings_by_first_word_bucket ON spellings (first_word_bucket);
        DROP INDEX spellings_by_last;
        CREATE INDEX spellings_by_last_word_bucket ON spellings (last_word_bucket);
        DROP INDEX claims_by_identity;
        CREATE INDEX candidate_matches_by_identity ON candidate_matches (identity, message_weight)
        """,
    )


@INDEX_MIGRATIONS()
def add_index_data_versions(database: Database) -> None:
    """Version each `DataSet` by triggers on its tables."""
    tables_by_data_set = {
        "videos": ("videos",),
        "files": ("files", "failures"),
        "stages": ("stages",),
        "shots": ("shots", "shot_order", "keyframes"),
        "faces": ("faces", "tracks", "identities"),
        "transcripts": ("transcripts", "lines", "terms"),
        "screen text": ("screen_text", "captions", "caption_images"),
        "names": ("name_occurrences", "spellings"),
        "assignments": ("candidate_matches", "person_summaries", "offset_counts"),
        "embeddings": ("embeddings", "presence"),
    }
    database.execute(_CREATE_DATA_VERSIONS)
    for data_set, tables in tables_by_data_set.items():
        database.execute("INSERT INTO data_versions VALUES (?, random())", [data_set])
        for table, event in product(tables, ("INSERT", "UPDATE", "DELETE")):
            database.execute(
                f"CREATE TRIGGER {table}_{event.lower()} AFTER {event} ON {table} "
                f"BEGIN UPDATE data_versions SET version = random() WHERE name = '{data_set}'; END"
            )


@EDITS_MIGRATIONS()
def add_edits_data_versions(database: Database) -> None:
    """Version each `EditKind` by triggers on its edits and their actions."""
    kind_queries = {
        ("edits", "INSERT"): "SELECT new.kind AS kind",
        ("edits", "UPDATE"): "SELECT new.kind AS kind",
        ("edits", "DELETE"): "SELECT old.kind AS kind",
        ("actions", "UPDATE"): "SELECT DISTINCT kind FROM edits WHERE action = new.id",
    }
    database.execute(_CREATE_DATA_VERSIONS)
    database.execute("INSERT INTO data_versions SELECT kind, random() FROM edits GROUP BY kind")
    for (table, event), kind_query in kind_queries.items():
        database.execute(
            f"CREATE TRIGGER {table}_{event.lower()} AFTER {event} ON {table} "
            f"BEGIN REPLACE INTO data_versions SELECT kind, random() FROM ({kind_query}); END"
        )
