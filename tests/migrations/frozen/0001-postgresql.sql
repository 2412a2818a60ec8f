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
INSERT INTO public.bank VALUES ('804717e386d3', 1);
INSERT INTO public.batches VALUES (4, 3, 1, 4, '\x7801ed93b10dc230104577719de0b37db63103b04414a1108504421c8b988209a0640b4a040dab842958010a044a85a04288e2daf7ffe9de4511a1be72b4492a37cf9ab0cc2a5794e9888e135b525b2f7c4139700c41842069baf4bd99cb49400c000c983606142248859a73cd789fc4c17b48bf48269369fac06a213b5c292482e0afb8edbe3d9c37edae3d9ed7cfc68ace6b9bffc2fc17f9b62bd2dbabf8d5dd5bd486f73bde2a830c357eeaad9de685bf9cb6c3e13d4131c14c37010d72ad481c5f0138c1715e', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.batches VALUES (5, 3, 1, 1, '\x780105c1db0dc2201400d05df816ef2d6f5c8590060db606696e4277d04dfc34751ad8c6734260b05782962a3d73e325575acb6d866bda0af46f3fc6bb7ffa6fbc40a0501c2547039496dccefbe3ce4e4c09d4e8dc65b2dea3510ab5b1da3b945ab218fff1792066', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.configurations VALUES (1, 'e9239f18e9240fb1dce63eecc5bffeb596ebccbf966cfe2576eefed8a8d6b613', 'fd6f96a1f6be4adf8787857676b570592a991a9f949a51f18d84a4f8834523ce', '1', '{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1300000, "coarsest": 64, "grey_levels": 2, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.16], "second_bandwidth": 0.1, "span": 400, "contrast": 0.15, "sample_spacing": 10, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.38, "max_roll": 60.0}, "edges": {"spread": 3.5, "min_threshold": 24, "max_threshold": 48, "min_density": 0.2, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 192, "min_proposal": 0.2, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO public.configurations VALUES (2, '40b2a4d5d7a7745d29d0019f6b3409b829c65c5dd10065b982513373eadd9be4', 'eb3da424cdd312742f9194089123de14435b21b1fa497bfdefec2e080d6966f2', '1', '{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1300000, "coarsest": 64, "grey_levels": 2, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.16], "second_bandwidth": 0.1, "span": 400, "contrast": 0.15, "sample_spacing": 10, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.38, "max_roll": 60.0}, "edges": {"spread": 3.5, "min_threshold": 24, "max_threshold": 48, "min_density": 0.2, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 192, "min_proposal": 0.2, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.configurations VALUES (3, 'af7eb34c0d1291b0963e3a52d3de6a8b09c201960a97f5481a82c924e4a32d7a', '97b1ec38408571537870765295239a16683171f03a09f5c0e3c284c28f397f90', '1', '{"method": "paper", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 1000000000, "max_level_pixels": 1100000, "coarsest": 800, "grey_levels": 0, "tile_size": 800, "overlap": 200}, "clustering": {"kernel": "gaussian", "bandwidths": [0.2], "second_bandwidth": 0.0, "span": 0, "contrast": 0.0, "sample_spacing": 8, "closing": 9, "min_area": 1000, "coarse_min_area": 1000}, "geometry": {"min_aspect": 2.3, "max_aspect": 6.5, "min_length": 0.0, "max_area": 60000.0, "min_fill": 0.7, "max_roll": 50.0}, "edges": {"spread": 0.5, "min_threshold": 0, "max_threshold": 1020, "min_density": 0.2, "max_density": 0.4}, "verifying": {"min_candidates": 8, "max_candidates": 192, "min_proposal": 0.2, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.daily_counts VALUES (19787, 'دروازه', 4, 0, 5);
INSERT INTO public.daily_counts VALUES (-2147483648, '', 2, 1, 3);
INSERT INTO public.detections VALUES (3, 0, 21422, 1, 0.9981, '58س', '58س21422', '[599.0,430.5,689.3,430.1,689.1,451.4,598.9,451.9]', NULL);
INSERT INTO public.detections VALUES (3, 1, 87244, 1, 0.999, '41ل', '41ل87244', '[997.6,478.6,1112.9,477.9,1112.1,506.9,996.8,507.6]', NULL);
INSERT INTO public.detections VALUES (3, 2, 96510, 1, 0.9996, '73ق', '73ق96510', '[175.2,492.0,297.9,490.9,298.2,520.1,175.4,521.2]', NULL);
INSERT INTO public.detections VALUES (5, 0, 43120, 1, 0.9998, '87م', '87م43120', '[437.8,571.1,603.7,571.1,603.7,607.8,438.1,607.8]', NULL);
INSERT INTO public.detections VALUES (6, 0, 52879, 1, 0.9993, '64ن', '64ن52879', '[363.1,366.8,481.8,311.7,493.1,339.1,374.5,394.3]', NULL);
INSERT INTO public.detections VALUES (7, 0, 38211, 1, 0.9991, '15الف', '15الف38211', '[594.6,438.0,692.7,437.6,692.8,460.5,594.9,461.0]', NULL);
INSERT INTO public.detections VALUES (7, 1, 15666, 1, 0.9984, '39پ', '39پ15666', '[991.7,486.5,1115.7,486.0,1115.4,517.9,991.5,518.4]', NULL);
INSERT INTO public.detections VALUES (7, 2, 74933, 1, 0.9979, '26ت', '26ت74933', '[171.3,486.8,297.0,486.6,296.2,516.9,170.6,517.1]', NULL);
INSERT INTO public.detections VALUES (10, 0, NULL, 1, NULL, NULL, NULL, '[599.0,430.5,689.3,430.1,689.1,451.4,598.9,451.9]', NULL);
INSERT INTO public.detections VALUES (10, 1, NULL, 1, NULL, NULL, NULL, '[997.6,478.6,1112.9,477.9,1112.1,506.9,996.8,507.6]', NULL);
INSERT INTO public.detections VALUES (10, 2, NULL, 1, NULL, NULL, NULL, '[175.2,492.0,297.9,490.9,298.2,520.1,175.4,521.2]', NULL);
INSERT INTO public.erasures VALUES ('\xdf6d7437cc7cb16f8494d21b15722caa');
INSERT INTO public.images VALUES (1, 0, '/tmp/samples-kemphkc_/bank/north/2024-03-05/cut.jpg', NULL);
INSERT INTO public.images VALUES (3, 0, '/tmp/samples-kemphkc_/bank/north/2024-03-05/traffic.jpg', NULL);
INSERT INTO public.images VALUES (4, 0, '/tmp/samples-kemphkc_/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglongl48923ba8c1159dae4b7837613429ca31', '/tmp/samples-kemphkc_/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO public.images VALUES (5, 0, '/tmp/samples-kemphkc_/bank/دروازه/2024-03-06/night﷐FF.jpg', NULL);
INSERT INTO public.images VALUES (6, 0, '/tmp/samples-kemphkc_/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.images VALUES (7, 1, '/tmp/samples-kemphkc_/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.results VALUES (4, 4, 1799064408730, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 1, 0, false, '47928:1799064405646941474', 'دروازه', NULL, NULL, '[1.248,0.703,1.72,1.073,0.028,0.228,0.599,1.947,0.054,0.008]');
INSERT INTO public.results VALUES (5, 5, 1799064408795, NULL, 1709670600000, 1, 1, 1, 1, 1028, 1028, 1, 1, true, '61319:1799064405646494276', 'دروازه', NULL, NULL, '[1.569,0.186,0.833,0.502,0.015,0.168,0.198,0.513,0.048,0.73]');
INSERT INTO public.results VALUES (6, 6, 1799064408795, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 2, 1, false, '4205088:1799064405675980353', 'دروازه', NULL, NULL, '[16.858,0.254,0.537,0.682,0.017,0.136,0.43,0.643,0.084,0.774]');
INSERT INTO public.results VALUES (7, 7, 1799064408795, NULL, 1709670600000, 1, 1, 1, 1, 1280, 720, 2, 3, false, '4205088:1799064405675980353', 'دروازه', NULL, NULL, '[18.232,0.415,1.003,0.655,0.016,0.194,0.535,1.497,0.104,2.052]');
INSERT INTO public.results VALUES (1, 1, 1799064408730, 1, 1709584200000, 1, 1, 1, 1, NULL, NULL, 1, 0, NULL, '9000:1799064405647227128', 'north', 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (3, 3, 1799064408730, 1, 1709584200000, 1, 1, 1, 1, 1280, 720, 1, 3, false, '90735:1799064405645354032', 'north', NULL, NULL, '[2.134,2.653,1.526,0.895,0.018,0.494,2.238,2.079,0.111,2.115]');
INSERT INTO public.results VALUES (8, 1, 1799064409511, NULL, NULL, 2, 2, 2, 2, NULL, NULL, 1, 0, NULL, '9000:1799064405647227128', NULL, 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (10, 3, 1799064409511, NULL, NULL, 2, 2, 2, 2, 1280, 720, 1, 3, false, '90735:1799064405645354032', NULL, NULL, NULL, '[2.046,1.084,1.151,0.757,0.016,0.279,0.956,1.412,0.105,null]');
INSERT INTO public.runs VALUES (1, 1, 'scan', '["file:///tmp/samples-kemphkc_/bank"]', '19ff95bbe7dbdf893db09d937f90e29f0c97966e11dc66e162013114576dd87e', true, NULL, 1799064408019, 0, 1799064408063, 1799064408799, NULL, 1, NULL, 6, 0, 0, 6, 6, 7, 9, '{"truncated":1}', NULL, 1799064408021, 0);
INSERT INTO public.runs VALUES (2, 2, 'scan', '["file:///tmp/samples-kemphkc_/bank/north"]', '2e1ad7dbe4d03c3bc50b98b124a59838607e3f3a3f25590ab0213d4b1a4862a3', true, NULL, 1799064408844, 0, 1799064408879, 1799064409517, NULL, 1, NULL, 3, 0, 0, 3, 3, 3, 4, '{"truncated":1}', NULL, 1799064408846, 0);
INSERT INTO public.runs VALUES (3, 3, 'scan', '["file:///tmp/samples-kemphkc_/bank"]', '19ff95bbe7dbdf893db09d937f90e29f0c97966e11dc66e162013114576dd87e', true, NULL, 1799064409588, 0, 1799064409618, NULL, NULL, 1, NULL, 6, 0, 0, 5, 0, 0, 0, '{}', NULL, 1799064409590, 0);
INSERT INTO public.sources VALUES (1, 'file:///tmp/samples-kemphkc_/bank', 'file:///tmp/samples-kemphkc_/bank');
INSERT INTO public.sources VALUES (2, 'file:///tmp/samples-kemphkc_/bank/north', 'file:///tmp/samples-kemphkc_/bank/north');
INSERT INTO public.timing_histograms VALUES (1, 1, false, '\x7801edda31920221108561b58c0db40c0c0cbd8c81473036990b78150fe0a98cbd82a1262f98ae42608611847f932ea069e09bda85601f87f98c1f0410285b40bfa58ab1bbf5cd738dbbfa63d7271f0104102855e07a2b7567ec0b817402bacf15432bc7e687d6cd9da77329e6de0feb23800002b9042edb5c2bb36e0d0243efd15fcfb3d643d7579db1f3558788000208209057e0c43b28ef0760f59e80eb7de1eaef4dfe3442f3344ff98aea272280000208b421f05ab5714e4ef91f02aef7c8c2b37d3bcfb63dd31946000104106854a06bf4dcb1c7d63d1c7bbf2a5f31765df211400001041040603a81e772bada542e5f20f47da63c1b539d507553d5a30e0208208000022102c74d48163908a41570bd7b6cbf6dc7ee62ec7cad97aa8eea111140000104ca1058efcbd807bb40e09bc0d877889d6fdb766d8d2bda71da08208000027508dcf9435ff487f47d1e3b6edb3a9cfa15d54f440001041040a06581f3aeeed373efd7f97d537d575f1dfd7f7c9d8a9c0a01041040e00dca300739');
INSERT INTO public.timing_histograms VALUES (1, 1, true, '\x7801edd8c1098330140050b5d0abe006dda02b74cd4ed0191ca0437410cfbde9452148fcc8f7790a49cccf7f09f8f13d341e02048205dae078c211204080c0bac0e3bedeaf97c01504d42357386539122040605b60dc1e3242a05127b804040810209059e075cb9c9ddcb20ba8d3b29fb0fc08102070acc0e443722cb0d58b045cc322269308102040a0b2405f79bd6ccbf93e673b51f910204080008145e0b334b508cc02eabf99428300010204120b7c13e726b57a02eaa27a96562240800081f308b4dd79f6622704d45bee0001020408440a3c238389552ca01e28a632910001020408ec16f8f91fb4dbce8bf102eac37873110910209059e00fa50a0560');
INSERT INTO public.timing_histograms VALUES (2, 2, false, '\x7801edd6b10dc230100550900051b006351bb24ba06602e6a0621944932a297276a48bfd52212b67df7f44f20db79d8700819505f685fb97d6171eaf9c000102cd0a7c2fcd46138cc028109d23a275e3c17e10204080406a81c729757b9aeb5c203a8744eb3ae7169f000102dd090ce6a0eefef3cc816bcf2fb5f7cb6ca73702040810582e703f2caf5141202a506b2ea9b54f34873a020408106843e0da468cd553ccddbb73ebab37e400020408102040a058e0e9222f366c61835a9f41ad7d5a30958100010204f20b7c8ef97bd4613f02a57354697d3fd29212204080c05fe07de64060bb02d1b9275ab75d299d13204080c094c06b6ad15a7a81a5f7f8d2f7d3036890000102040810204080000102040810080bfc0004e706b0');
INSERT INTO public.workers VALUES (1, 'sample:10085', 1, NULL, 1799064408023, 1799064408053, 1799064408821, 17000, NULL);
INSERT INTO public.workers VALUES (2, 'sample:10085', 1, NULL, 1799064408847, 1799064408870, 1799064409541, 17000, NULL);
INSERT INTO public.workers VALUES (3, 'sample:10085', 1, NULL, 1799064409591, 1799064409609, 1799064409629, 17000, NULL);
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
