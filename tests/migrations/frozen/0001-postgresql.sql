CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.bank (
    name text NOT NULL,
    tick bigint DEFAULT '0'::bigint NOT NULL
);
CREATE TABLE public.batches (
    id bigint NOT NULL,
    run_id integer NOT NULL,
    source_id integer NOT NULL,
    size integer NOT NULL,
    files bytea NOT NULL,
    strikes bigint DEFAULT '0'::bigint NOT NULL,
    fault text,
    token bigint DEFAULT '0'::bigint NOT NULL,
    worker_id integer,
    process_id integer,
    lease_expires_at bigint,
    available_at bigint DEFAULT '0'::bigint NOT NULL,
    published_at bigint
);
CREATE SEQUENCE public.batches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.batches_id_seq OWNED BY public.batches.id;
CREATE TABLE public.configurations (
    id integer NOT NULL,
    fingerprint text NOT NULL,
    detector_fingerprint text NOT NULL,
    detector_version text NOT NULL,
    settings text NOT NULL,
    provenance text NOT NULL
);
CREATE SEQUENCE public.configurations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.configurations_id_seq OWNED BY public.configurations.id;
CREATE TABLE public.daily_counts (
    day integer NOT NULL,
    camera text NOT NULL COLLATE pg_catalog."C",
    images bigint DEFAULT '0'::bigint NOT NULL,
    failed bigint DEFAULT '0'::bigint NOT NULL,
    plates bigint DEFAULT '0'::bigint NOT NULL
);
CREATE TABLE public.detections (
    result_id bigint NOT NULL,
    "position" integer NOT NULL,
    text_tail integer,
    score double precision NOT NULL,
    text_score double precision,
    text_head text COLLATE pg_catalog."C",
    text text COLLATE pg_catalog."C",
    corners text NOT NULL,
    alternatives text
);
CREATE TABLE public.erasures (
    key bytea NOT NULL
);
CREATE TABLE public.images (
    id bigint NOT NULL,
    page integer NOT NULL,
    path text NOT NULL COLLATE pg_catalog."C",
    full_path text
);
CREATE SEQUENCE public.images_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.images_id_seq OWNED BY public.images.id;
CREATE TABLE public.results (
    id bigint NOT NULL,
    image_id bigint NOT NULL,
    processed_at bigint NOT NULL,
    superseded bigint,
    captured_at bigint,
    run_id integer NOT NULL,
    configuration_id integer NOT NULL,
    worker_id integer NOT NULL,
    source_id integer NOT NULL,
    width integer,
    height integer,
    pages integer NOT NULL,
    plate_count integer NOT NULL,
    monochrome boolean,
    version text NOT NULL COLLATE pg_catalog."C",
    camera text COLLATE pg_catalog."C",
    cause text COLLATE pg_catalog."C",
    error text,
    timings text NOT NULL
);
CREATE SEQUENCE public.results_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.results_id_seq OWNED BY public.results.id;
CREATE TABLE public.runs (
    id integer NOT NULL,
    configuration_id integer NOT NULL,
    kind text NOT NULL,
    sources text NOT NULL,
    request text NOT NULL,
    relistable boolean NOT NULL,
    queue text,
    started_at bigint NOT NULL,
    attended_until bigint DEFAULT '0'::bigint NOT NULL,
    listed_at bigint,
    finished_at bigint,
    cancelled_at bigint,
    listing_token bigint DEFAULT '0'::bigint NOT NULL,
    listing_expires_at bigint,
    files_found bigint DEFAULT '0'::bigint NOT NULL,
    files_skipped bigint DEFAULT '0'::bigint NOT NULL,
    folders_unreadable bigint DEFAULT '0'::bigint NOT NULL,
    files_queued bigint DEFAULT '0'::bigint NOT NULL,
    files_done bigint DEFAULT '0'::bigint NOT NULL,
    images_stored bigint DEFAULT '0'::bigint NOT NULL,
    plates_found bigint DEFAULT '0'::bigint NOT NULL,
    failures text DEFAULT '{}'::text NOT NULL,
    rate double precision,
    sampled_at bigint DEFAULT '0'::bigint NOT NULL,
    sampled_files bigint DEFAULT '0'::bigint NOT NULL
);
CREATE SEQUENCE public.runs_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.runs_id_seq OWNED BY public.runs.id;
CREATE TABLE public.sources (
    id integer NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    uri text NOT NULL
);
CREATE SEQUENCE public.sources_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sources_id_seq OWNED BY public.sources.id;
CREATE TABLE public.timing_histograms (
    run_id integer NOT NULL,
    worker_id integer NOT NULL,
    monochrome boolean NOT NULL,
    histograms bytea NOT NULL
);
CREATE TABLE public.workers (
    id integer NOT NULL,
    name text NOT NULL,
    jobs integer NOT NULL,
    queue text,
    started_at bigint NOT NULL,
    seen_at bigint NOT NULL,
    stopped_at bigint,
    grace_ms bigint DEFAULT '0'::bigint NOT NULL,
    problem text
);
CREATE SEQUENCE public.workers_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.workers_id_seq OWNED BY public.workers.id;
ALTER TABLE ONLY public.batches ALTER COLUMN id SET DEFAULT nextval('public.batches_id_seq'::regclass);
ALTER TABLE ONLY public.configurations ALTER COLUMN id SET DEFAULT nextval('public.configurations_id_seq'::regclass);
ALTER TABLE ONLY public.images ALTER COLUMN id SET DEFAULT nextval('public.images_id_seq'::regclass);
ALTER TABLE ONLY public.results ALTER COLUMN id SET DEFAULT nextval('public.results_id_seq'::regclass);
ALTER TABLE ONLY public.runs ALTER COLUMN id SET DEFAULT nextval('public.runs_id_seq'::regclass);
ALTER TABLE ONLY public.sources ALTER COLUMN id SET DEFAULT nextval('public.sources_id_seq'::regclass);
ALTER TABLE ONLY public.workers ALTER COLUMN id SET DEFAULT nextval('public.workers_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.bank VALUES ('c9716a875149', 1);
INSERT INTO public.batches VALUES (4, 3, 1, 4, '\x78018b8e56d22fc92dd02f4ecc2dc8492dd6adcaa88c3749ce48d44f4acccbd6cfcb2f2ac9d037323032d13530d63530d54f2e2dd1cb2a4857d251b2343030b03234b7b4343033333432b63434373430333533568ad521cdc892a2c4b4b4cc64b8b1e6c6a628e69a9918585858981332f7c6fa1b1b6f76dc587e63d3cd76848bcdf473f2f3d287031ef5c8608b45fdd4dc82924a68ba3531b734b2404db796c6c0bc61406ebacdcb4ccf2879bf7d829b1bd406334363434b541bcccd0c2d2c2d94626301c9c870d1', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.batches VALUES (5, 3, 1, 1, '\x78018b8e56d22fc92dd02f4ecc2dc8492dd6adcaa88c3749ce48d44f4acccbd6bfb1fec6c69b1d3796dfd874b35ddfc8c0c844d7c058d7c04cbf20313db558af24334d4947c9c4c8c0d4c0c2c2cad0dcd2d2c0ccccd0c8d8d2d8d002884d4d95626301e5b2203b', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.configurations VALUES (1, '07e26190231b2a4f61bf887e4666d4bdd1926c5b124b2981ded7d3557b09282e', 'f3d55f01e264a62ab2e655317409e74287d420fc4d96a06bcca9e598cb5252c4', '1', '{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1300000, "coarsest": 64, "grey_levels": 3, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.125], "second_bandwidth": 0.07, "span": 800, "contrast": 0.22, "sample_spacing": 26, "closing": 7, "min_area": 40, "coarse_min_area": 90}, "geometry": {"min_aspect": 1.3, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.45, "max_roll": 60.0}, "edges": {"spread": 3.5, "min_threshold": 24, "max_threshold": 48, "min_density": 0.15, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 192, "min_proposal": 0.2, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO public.configurations VALUES (2, 'c1a69fae258dcb4456dac771b20178e7b2c6d8c66597bd3a1f64213ab0a933d7', 'c3c45f37a260b72493e871e53a6dc9005adec8ec1de7e373d89aa2826e39dfda', '1', '{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1300000, "coarsest": 64, "grey_levels": 3, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.125], "second_bandwidth": 0.07, "span": 800, "contrast": 0.22, "sample_spacing": 26, "closing": 7, "min_area": 40, "coarse_min_area": 90}, "geometry": {"min_aspect": 1.3, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.45, "max_roll": 60.0}, "edges": {"spread": 3.5, "min_threshold": 24, "max_threshold": 48, "min_density": 0.15, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 192, "min_proposal": 0.2, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.configurations VALUES (3, 'af7eb34c0d1291b0963e3a52d3de6a8b09c201960a97f5481a82c924e4a32d7a', '97b1ec38408571537870765295239a16683171f03a09f5c0e3c284c28f397f90', '1', '{"method": "paper", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 1000000000, "max_level_pixels": 1100000, "coarsest": 800, "grey_levels": 0, "tile_size": 800, "overlap": 200}, "clustering": {"kernel": "gaussian", "bandwidths": [0.2], "second_bandwidth": 0.0, "span": 0, "contrast": 0.0, "sample_spacing": 8, "closing": 9, "min_area": 1000, "coarse_min_area": 1000}, "geometry": {"min_aspect": 2.3, "max_aspect": 6.5, "min_length": 0.0, "max_area": 60000.0, "min_fill": 0.7, "max_roll": 50.0}, "edges": {"spread": 0.5, "min_threshold": 0, "max_threshold": 1020, "min_density": 0.2, "max_density": 0.4}, "verifying": {"min_candidates": 8, "max_candidates": 192, "min_proposal": 0.2, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.daily_counts VALUES (19787, 'دروازه', 4, 0, 5);
INSERT INTO public.daily_counts VALUES (-2147483648, '', 2, 1, 3);
INSERT INTO public.detections VALUES (3, 0, 21422, 1, 0.9968, '58س', '58س21422', '[598.8,430.4,689.2,430.2,689.0,451.3,598.7,451.5]', '[["58س21432",0.0016]]');
INSERT INTO public.detections VALUES (3, 1, 87244, 1, 0.999, '41ل', '41ل87244', '[997.6,478.6,1112.9,477.9,1112.1,506.9,996.8,507.6]', NULL);
INSERT INTO public.detections VALUES (3, 2, 96510, 1, 0.9996, '73ق', '73ق96510', '[170.2,491.9,297.5,491.7,296.7,520.2,169.5,520.6]', NULL);
INSERT INTO public.detections VALUES (5, 0, 43120, 1, 0.9995, '87م', '87م43120', '[441.6,571.2,605.2,570.9,603.9,606.7,440.4,607.0]', NULL);
INSERT INTO public.detections VALUES (6, 0, 52879, 1, 0.9994, '64ن', '64ن52879', '[365.7,366.3,481.8,311.5,493.7,339.3,377.7,394.1]', NULL);
INSERT INTO public.detections VALUES (7, 0, 74933, 1, 0.9988, '26ت', '26ت74933', '[172.1,487.1,296.9,487.5,297.0,517.5,172.3,517.1]', NULL);
INSERT INTO public.detections VALUES (7, 1, 38211, 1, 0.9989, '15الف', '15الف38211', '[593.5,438.2,691.2,437.9,692.5,460.3,595.1,460.8]', NULL);
INSERT INTO public.detections VALUES (7, 2, 15666, 1, 0.9985, '39پ', '39پ15666', '[985.8,486.9,1116.0,485.5,1114.4,516.9,984.3,518.3]', NULL);
INSERT INTO public.detections VALUES (10, 0, NULL, 1, NULL, NULL, NULL, '[598.8,430.4,689.2,430.2,689.0,451.3,598.7,451.5]', NULL);
INSERT INTO public.detections VALUES (10, 1, NULL, 1, NULL, NULL, NULL, '[997.6,478.6,1112.9,477.9,1112.1,506.9,996.8,507.6]', NULL);
INSERT INTO public.detections VALUES (10, 2, NULL, 1, NULL, NULL, NULL, '[170.2,491.9,297.5,491.7,296.7,520.2,169.5,520.6]', NULL);
INSERT INTO public.erasures VALUES ('\x3c4a99a984113e4d1b7853da6f2e2a97');
INSERT INTO public.images VALUES (1, 0, '/tmp/samples-zhy_4cha/bank/north/2024-03-05/cut.jpg', NULL);
INSERT INTO public.images VALUES (3, 0, '/tmp/samples-zhy_4cha/bank/north/2024-03-05/traffic.jpg', NULL);
INSERT INTO public.images VALUES (4, 0, '/tmp/samples-zhy_4cha/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglongl2c069e8d1f442fdfbed47cb8ad494900', '/tmp/samples-zhy_4cha/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO public.images VALUES (5, 0, '/tmp/samples-zhy_4cha/bank/دروازه/2024-03-06/night﷐FF.jpg', NULL);
INSERT INTO public.images VALUES (6, 0, '/tmp/samples-zhy_4cha/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.images VALUES (7, 1, '/tmp/samples-zhy_4cha/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.results VALUES (4, 4, 1799066126501, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 1, 0, false, '47928:1799066123916939060', 'دروازه', NULL, NULL, '[1.196,0.624,1.834,0.958,0.026,0.223,0.61,1.858,0.064,0.008]');
INSERT INTO public.results VALUES (5, 5, 1799066126547, NULL, 1709670600000, 1, 1, 1, 1, 1028, 1028, 1, 1, true, '61319:1799066123916761898', 'دروازه', NULL, NULL, '[1.585,0.213,0.777,0.701,0.016,0.162,0.448,0.512,0.047,0.747]');
INSERT INTO public.results VALUES (6, 6, 1799066126547, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 2, 1, false, '4205088:1799066123931893155', 'دروازه', NULL, NULL, '[7.287,0.233,0.385,0.603,0.016,0.13,0.375,0.794,0.062,0.786]');
INSERT INTO public.results VALUES (7, 7, 1799066126547, NULL, 1709670600000, 1, 1, 1, 1, 1280, 720, 2, 3, false, '4205088:1799066123931893155', 'دروازه', NULL, NULL, '[7.17,0.383,0.698,0.789,0.016,0.163,0.553,1.123,0.103,2.07]');
INSERT INTO public.results VALUES (1, 1, 1799066126501, 1, 1709584200000, 1, 1, 1, 1, NULL, NULL, 1, 0, NULL, '9000:1799066123917106563', 'north', 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (3, 3, 1799066126501, 1, 1709584200000, 1, 1, 1, 1, 1280, 720, 1, 3, false, '90735:1799066123916408887', 'north', NULL, NULL, '[2.042,1.098,0.886,0.884,0.018,0.253,1.14,1.498,0.113,2.092]');
INSERT INTO public.results VALUES (8, 1, 1799066127269, NULL, NULL, 2, 2, 2, 2, NULL, NULL, 1, 0, NULL, '9000:1799066123917106563', NULL, 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (10, 3, 1799066127269, NULL, NULL, 2, 2, 2, 2, 1280, 720, 1, 3, false, '90735:1799066123916408887', NULL, NULL, NULL, '[2.151,1.148,0.901,0.898,0.018,0.245,1.075,1.282,0.112,null]');
INSERT INTO public.runs VALUES (1, 1, 'scan', '["file:///tmp/samples-zhy_4cha/bank"]', '3e44db49ee536ac544ce8315890623c70b51f9cdd49b2de3440583641bdd6f9a', true, NULL, 1799066125777, 0, 1799066125812, 1799066126552, NULL, 1, NULL, 6, 0, 0, 6, 6, 7, 9, '{"truncated":1}', NULL, 1799066125779, 0);
INSERT INTO public.runs VALUES (2, 2, 'scan', '["file:///tmp/samples-zhy_4cha/bank/north"]', 'a8fdcc666a1a8a30da5ad77b520a1ac94c380b60fa1356e78722459c6bc7ab37', true, NULL, 1799066126601, 0, 1799066126638, 1799066127276, NULL, 1, NULL, 3, 0, 0, 3, 3, 3, 4, '{"truncated":1}', NULL, 1799066126602, 0);
INSERT INTO public.runs VALUES (3, 3, 'scan', '["file:///tmp/samples-zhy_4cha/bank"]', '3e44db49ee536ac544ce8315890623c70b51f9cdd49b2de3440583641bdd6f9a', true, NULL, 1799066127354, 0, 1799066127390, NULL, NULL, 1, NULL, 6, 0, 0, 5, 0, 0, 0, '{}', NULL, 1799066127356, 0);
INSERT INTO public.sources VALUES (1, 'file:///tmp/samples-zhy_4cha/bank', 'file:///tmp/samples-zhy_4cha/bank');
INSERT INTO public.sources VALUES (2, 'file:///tmp/samples-zhy_4cha/bank/north', 'file:///tmp/samples-zhy_4cha/bank/north');
INSERT INTO public.timing_histograms VALUES (1, 1, false, '\x7801eddabd0d02310c86e1033a408812d1310a2d1b50b2011b30030bb0000bb0152b50a0afb164e5e71077cebd3456622738cf4990e2deaf8e0f02088c446066fab06393ee9457f4f2769e3102082080c057e078420281f605744f50cc3d71697deebeb975f3dc42ea1040000104aa04aeabaa652c9ab840edfd20779dea144bb96bd7957e0ff50820800002b1059edbd8fdd37d2c017b3fb1e3d469bc7a6f3eb59fcdff6a1fbb2f630410400081710a9c37e3ec8baea62190ba7778793bafb1e234f4382502082080405f814bdf0d26b25eef69d8ff593b168737af3c11010410400001048617b82d86ef810efe2fa07b9aa2edc09b579df28a9a272280000208201049e0be8ed42dbd461748dd9b94b7b1f6dcdaa7763deb1040000104da1658eedb3e1fa76b5320f77ee3d5695e514a76ac792202082080409b020f7ef8433d583d2e1b538728ad4fed471e01041040008116040ebb164ee19f41ffff7e05998802a5cfb5b45e267a3f5e632202082080405b021fae7b0683');
INSERT INTO public.timing_histograms VALUES (1, 1, true, '\x7801edda410ac2301000c0aa2078f3e03f8abff17dfe43f013bec24f88f4d84bbb246cd24e8f259bdd4c02594a1fb7c143804092c02129afb4040810203009dccf2408ec57401fb2dfbdb772020408fc053e1808ac10d037acc03294000102049a17b89c9a2f5181046602fab1198917040810201010781d034142082409e87f92e0a5254080c04605ae1b5d57e965b97f4b8b9a8f0001020408e40b3cf34b50418302fabe0637454904081020505ce0edc22b6e6ac2e5028edf722b2309102040a08280ff832aa09a322aa02f8aca89234080008188c0180912535d403f509d58020204081020307c7d0f720a3a12d01f76b4594a2540804007023f405f04e0');
INSERT INTO public.timing_histograms VALUES (2, 2, false, '\x7801eddab10dc23010004028a040620f6a56801968d801b10da3b01b15559a4891e2e48579fbd24489deefff4be12f72396f5c0408fc58605bb85f697c617ae1040810e856e075ecb6758d7728503a4f94c67748aa65020408a416f8ec5397aff8c605d6ce216bd737ceab3d020408742f70df754f00a0a240d49c1295a72285ad09102040a082c0d51c5441dd968340d4fc129567a8cb9d00010204fa1038f5d166589753e7edd4fbb08d2522408000010204c2059e0ef070d30c09a33e7b549e0c666a2440800081f6046efe936eefa326ee286aae8aca939852e9040810203043e07198112484407281f15c347e4ede9ef20910204060a1c07be13acbfe43a0f43c2f8dff8f2e5541800001020408102040800001020408440a7c017f8b04fb');
INSERT INTO public.workers VALUES (1, 'sample:13620', 1, NULL, 1799066125781, 1799066125802, 1799066126575, 17000, NULL);
INSERT INTO public.workers VALUES (2, 'sample:13620', 1, NULL, 1799066126604, 1799066126629, 1799066127301, 17000, NULL);
INSERT INTO public.workers VALUES (3, 'sample:13620', 1, NULL, 1799066127358, 1799066127381, 1799066127402, 17000, NULL);
SELECT pg_catalog.setval('public.batches_id_seq', 5, true);
SELECT pg_catalog.setval('public.configurations_id_seq', 3, true);
SELECT pg_catalog.setval('public.images_id_seq', 10, true);
SELECT pg_catalog.setval('public.results_id_seq', 10, true);
SELECT pg_catalog.setval('public.runs_id_seq', 3, true);
SELECT pg_catalog.setval('public.sources_id_seq', 2, true);
SELECT pg_catalog.setval('public.workers_id_seq', 3, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.bank
    ADD CONSTRAINT bank_pk PRIMARY KEY (name);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.configurations
    ADD CONSTRAINT configurations_fingerprint_unique UNIQUE (fingerprint);
ALTER TABLE ONLY public.configurations
    ADD CONSTRAINT configurations_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.daily_counts
    ADD CONSTRAINT daily_counts_pk PRIMARY KEY (day, camera);
ALTER TABLE ONLY public.detections
    ADD CONSTRAINT detections_pk PRIMARY KEY (result_id, "position");
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pk PRIMARY KEY (key);
ALTER TABLE ONLY public.images
    ADD CONSTRAINT images_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.sources
    ADD CONSTRAINT sources_key_unique UNIQUE (key);
ALTER TABLE ONLY public.sources
    ADD CONSTRAINT sources_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.timing_histograms
    ADD CONSTRAINT timing_histograms_pk PRIMARY KEY (run_id, worker_id, monochrome);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pk PRIMARY KEY (id);
CREATE INDEX batches_leased ON public.batches USING btree (lease_expires_at) WHERE (lease_expires_at IS NOT NULL);
CREATE INDEX batches_published ON public.batches USING btree (published_at) WHERE (published_at IS NOT NULL);
CREATE INDEX batches_run ON public.batches USING btree (run_id, id);
CREATE INDEX detections_head ON public.detections USING btree (text_head, text_tail, result_id) WHERE (text_head IS NOT NULL);
CREATE INDEX detections_score ON public.detections USING btree (score, result_id);
CREATE INDEX detections_tail ON public.detections USING btree (text_tail, text_head, result_id) WHERE (text_tail IS NOT NULL);
CREATE UNIQUE INDEX images_path ON public.images USING btree (path, page) WITH (fillfactor='100');
CREATE INDEX results_camera ON public.results USING btree (camera, id) WITH (fillfactor='100') WHERE (camera IS NOT NULL);
CREATE INDEX results_captured ON public.results USING btree (captured_at, id) WITH (fillfactor='100') WHERE (captured_at IS NOT NULL);
CREATE INDEX results_cause ON public.results USING btree (cause, id) WHERE (cause IS NOT NULL);
CREATE INDEX results_empty ON public.results USING btree (id) WHERE (plate_count = 0);
CREATE INDEX results_failed ON public.results USING btree (id) WHERE (cause IS NOT NULL);
CREATE INDEX results_latest ON public.results USING btree (id, plate_count) WITH (fillfactor='100') WHERE (superseded IS NULL);
CREATE INDEX results_monochrome ON public.results USING btree (monochrome, id) WITH (fillfactor='100');
CREATE INDEX results_run ON public.results USING btree (run_id, id) WITH (fillfactor='100');
CREATE UNIQUE INDEX results_version ON public.results USING btree (image_id, configuration_id, version) WITH (fillfactor='100');
CREATE INDEX runs_open ON public.runs USING btree (id) WHERE (finished_at IS NULL);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_run_id_fk FOREIGN KEY (run_id) REFERENCES public.runs(id);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_source_id_fk FOREIGN KEY (source_id) REFERENCES public.sources(id);
ALTER TABLE ONLY public.detections
    ADD CONSTRAINT detections_result_id_fk FOREIGN KEY (result_id) REFERENCES public.results(id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_image_id_fk FOREIGN KEY (image_id) REFERENCES public.images(id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_configuration_id_fk FOREIGN KEY (configuration_id) REFERENCES public.configurations(id);
ALTER TABLE ONLY public.timing_histograms
    ADD CONSTRAINT timing_histograms_run_id_fk FOREIGN KEY (run_id) REFERENCES public.runs(id);
ALTER TABLE ONLY public.timing_histograms
    ADD CONSTRAINT timing_histograms_worker_id_fk FOREIGN KEY (worker_id) REFERENCES public.workers(id);
