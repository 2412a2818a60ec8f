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
INSERT INTO public.bank VALUES ('f151209091f3', 1);
INSERT INTO public.batches VALUES (4, 3, 1, 4, '\x7801ed92bd0dc230108577719d609fedc43e06608928450889f9499c28988209a0640b4a040dab9829588106815221a810a278edf7eef4be2421d4d52d5d66755b15cbb0339332b350d1716617d4369d9b52ceb80c99085944f3951bcc5b4302828cb12128d408820b1181e42a5688240dde43ba2e2bcb59fec02a11f5b842238f80bfe2fa833f5eb67eef4f97cdf3e298568d35bf90ff23dfb6222dead6adefde4a855cf7bc95a025227ceaad9d99a9bb9e77a3d1bd210601d86f601873a9499ade005f417099', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.batches VALUES (5, 3, 1, 1, '\x780105c1c90d80201000c05e788bbb2c88602bc607c623c62344e8413bf169b41aecc699ba6610570fc1ad7ee903dfc76e709b58a075db0ce94ecf77a62bbddf0184a4384a8e1abc1bfb90c76960195384051a5389d21a2b24495968610895b6ac697ee25c202f', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.configurations VALUES (1, '4d7ecfe6f8ed93eedb7741b3a5fa78de164c6e5632a9f77d498b1a76c52e568c', 'bcc3515b91887623e7e3b9dbff691a4e0297ce52d48ecf78b3fcee4da71b6c8f', '1', '{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1300000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "second_bandwidth": 0.1, "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "min_threshold": 24, "max_threshold": 48, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 10, "max_candidates": 192, "min_proposal": 0.3, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO public.configurations VALUES (2, 'b418a2f545b4b524ea209c501ca3031b9b358625acf948368e3a637bd000442d', 'f123487db71dcbd979a163c781742ff506a0aacc6424a9d6265742e49c30c393', '1', '{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1300000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "second_bandwidth": 0.1, "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "min_threshold": 24, "max_threshold": 48, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 10, "max_candidates": 192, "min_proposal": 0.3, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.configurations VALUES (3, '5f42de50b1efc3c3fe46ebb29c0ba47727dc090b72678b8c33d0e4f5a790118b', '89945573cdeb806a5bd2840068c77b56cb0484076954dd1ec7494c820e84c559', '1', '{"method": "paper", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 1000000000, "max_level_pixels": 1100000, "coarsest": 800, "grey_levels": 0, "tile_size": 800, "overlap": 200}, "clustering": {"kernel": "gaussian", "bandwidths": [0.2], "second_bandwidth": 0.0, "span": 0, "contrast": 0.0, "sample_spacing": 8, "closing": 9, "min_area": 1000, "coarse_min_area": 1000}, "geometry": {"min_aspect": 2.3, "max_aspect": 6.5, "min_length": 0.0, "max_area": 60000.0, "min_fill": 0.7, "max_roll": 50.0}, "edges": {"spread": 0.5, "min_threshold": 0, "max_threshold": 1020, "min_density": 0.2, "max_density": 0.4}, "verifying": {"min_candidates": 10, "max_candidates": 192, "min_proposal": 0.3, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.daily_counts VALUES (19787, 'دروازه', 4, 0, 5);
INSERT INTO public.daily_counts VALUES (-2147483648, '', 2, 1, 3);
INSERT INTO public.detections VALUES (3, 0, 87244, 1, 0.9992, '41ل', '41ل87244', '[[995.9,479.1],[1112.8,479.1],[1112.5,507.2],[995.7,507.3]]', NULL);
INSERT INTO public.detections VALUES (3, 1, 96510, 1, 0.9996, '73ق', '73ق96510', '[[174.7,492.0],[297.8,491.8],[298.1,521.3],[175.0,521.6]]', NULL);
INSERT INTO public.detections VALUES (3, 2, 21422, 1, 0.9969, '58س', '58س21422', '[[598.8,430.5],[689.3,430.8],[689.0,452.0],[598.5,451.8]]', '[["58س21432",0.0013]]');
INSERT INTO public.detections VALUES (5, 0, 43120, 1, 0.9993, '87م', '87م43120', '[[439.1,571.4],[605.3,570.9],[605.4,608.0],[439.2,608.5]]', NULL);
INSERT INTO public.detections VALUES (6, 0, 52879, 1, 0.9995, '64ن', '64ن52879', '[[366.3,365.6],[480.4,312.7],[493.1,339.9],[379.0,392.9]]', NULL);
INSERT INTO public.detections VALUES (7, 0, 38211, 1, 0.9992, '15الف', '15الف38211', '[[593.5,438.8],[689.9,438.3],[690.9,461.2],[594.5,461.7]]', NULL);
INSERT INTO public.detections VALUES (7, 1, 74933, 1, 0.9967, '26ت', '26ت74933', '[[172.8,487.7],[296.1,487.7],[295.8,517.7],[172.6,517.7]]', '[["26ت74932",0.0011]]');
INSERT INTO public.detections VALUES (7, 2, 15666, 1, 0.9986, '39پ', '39پ15666', '[[990.4,487.6],[1117.8,486.8],[1116.9,517.7],[989.5,518.5]]', NULL);
INSERT INTO public.detections VALUES (10, 0, NULL, 1, NULL, NULL, NULL, '[[995.9,479.1],[1112.8,479.1],[1112.5,507.2],[995.7,507.3]]', NULL);
INSERT INTO public.detections VALUES (10, 1, NULL, 1, NULL, NULL, NULL, '[[174.7,492.0],[297.8,491.8],[298.1,521.3],[175.0,521.6]]', NULL);
INSERT INTO public.detections VALUES (10, 2, NULL, 1, NULL, NULL, NULL, '[[598.8,430.5],[689.3,430.8],[689.0,452.0],[598.5,451.8]]', NULL);
INSERT INTO public.erasures VALUES ('\x5c3b448522f509fd52545b6e5b75f0f6');
INSERT INTO public.images VALUES (1, 0, '/tmp/samples-rgdfan1l/bank/north/2024-03-05/cut.jpg', NULL);
INSERT INTO public.images VALUES (3, 0, '/tmp/samples-rgdfan1l/bank/north/2024-03-05/traffic.jpg', NULL);
INSERT INTO public.images VALUES (4, 0, '/tmp/samples-rgdfan1l/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglongle166bbc34781175e47b8c6eabdebd3ff', '/tmp/samples-rgdfan1l/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO public.images VALUES (5, 0, '/tmp/samples-rgdfan1l/bank/دروازه/2024-03-06/night﷐FF.jpg', NULL);
INSERT INTO public.images VALUES (6, 0, '/tmp/samples-rgdfan1l/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.images VALUES (7, 1, '/tmp/samples-rgdfan1l/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.results VALUES (4, 4, 1798913240854, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 1, 0, false, '47928:1798913233514184991', 'دروازه', NULL, NULL, '[997,8563,1056,650,126,194,641,1191,40,9]');
INSERT INTO public.results VALUES (5, 5, 1798913240984, NULL, 1709670600000, 1, 1, 1, 1, 1028, 1028, 1, 1, true, '61319:1798913233514096248', 'دروازه', NULL, NULL, '[1243,210,8780,368,95,165,3465,700,47,688]');
INSERT INTO public.results VALUES (6, 6, 1798913240984, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 2, 1, false, '4205088:1798913233561820469', 'دروازه', NULL, NULL, '[16204,312,414,346,88,108,407,721,53,671]');
INSERT INTO public.results VALUES (7, 7, 1798913240984, NULL, 1709670600000, 1, 1, 1, 1, 1280, 720, 2, 3, false, '4205088:1798913233561820469', 'دروازه', NULL, NULL, '[8463,370,924,500,83,158,572,17288,137,1646]');
INSERT INTO public.results VALUES (1, 1, 1798913240854, 1, 1709584200000, 1, 1, 1, 1, NULL, NULL, 1, 0, NULL, '9000:1798913233514276799', 'north', 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (3, 3, 1798913240854, 1, 1709584200000, 1, 1, 1, 1, 1280, 720, 1, 3, false, '90735:1798913233513892512', 'north', NULL, NULL, '[10746,481,876,8606,100,184,965,1194,104,9826]');
INSERT INTO public.results VALUES (8, 1, 1798913242907, NULL, NULL, 2, 2, 2, 2, NULL, NULL, 1, 0, NULL, '9000:1798913233514276799', NULL, 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (10, 3, 1798913242907, NULL, NULL, 2, 2, 2, 2, 1280, 720, 1, 3, false, '90735:1798913233513892512', NULL, NULL, NULL, '[15719,539,877,549,89,172,9043,1279,105,null]');
INSERT INTO public.runs VALUES (1, 1, 'scan', '["file:///tmp/samples-rgdfan1l/bank"]', '10874cad92cde5cc0f763c286311bf6bb8ed19f6d65b8f17b0b7b93f3ce1514f', true, NULL, 1798913238953, 0, 1798913239092, 1798913240997, NULL, 1, NULL, 6, 0, 0, 6, 6, 7, 9, '{"truncated":1}', NULL, 1798913238964, 0);
INSERT INTO public.runs VALUES (2, 2, 'scan', '["file:///tmp/samples-rgdfan1l/bank/north"]', '18490981fbaab7c78e267c58e716a4efbaae137e538824ef549427e4732f09d4', true, NULL, 1798913241183, 0, 1798913241303, 1798913242919, NULL, 1, NULL, 3, 0, 0, 3, 3, 3, 4, '{"truncated":1}', NULL, 1798913241195, 0);
INSERT INTO public.runs VALUES (3, 3, 'scan', '["file:///tmp/samples-rgdfan1l/bank"]', '10874cad92cde5cc0f763c286311bf6bb8ed19f6d65b8f17b0b7b93f3ce1514f', true, NULL, 1798913243149, 0, 1798913243273, NULL, NULL, 1, NULL, 6, 0, 0, 5, 0, 0, 0, '{}', NULL, 1798913243154, 0);
INSERT INTO public.sources VALUES (1, 'file:///tmp/samples-rgdfan1l/bank', 'file:///tmp/samples-rgdfan1l/bank');
INSERT INTO public.sources VALUES (2, 'file:///tmp/samples-rgdfan1l/bank/north', 'file:///tmp/samples-rgdfan1l/bank/north');
INSERT INTO public.timing_histograms VALUES (1, 1, false, '\x7801edd93d4ec34010866142cf3d52a50927e0084839021da7a1c801683912b7a0a541293e59fea4d12eceda5e8f5f9ac9787fbcf3ace4b5ccdbd7e1813f0410c829f05859d67f9f02eaaf58791bba21800002dd09bc7f74b7241684c064019dcb8a9327ea7460545774ddcba8ede7e3c811400081ac02cfc7ac9551d79a027ede7aee6bf376cfbdff5e735cf6baf3d48d000273099c4e73cdccbc08c402adcf73ffff4febf9e34a966dc95ad7b28adc0d01041018043ef91e3460f0ab9980ce6bc5d2c4a57ea5f6d2fc59da71c8b293d4810002bd08fcf060ed652b9aac43dba9e8df497413b52b27228000020820b04781dfe8a0dc2346e29afdbdc77395eed7952baa1f110104104000810c0297a70c5550c3d6044aef556a578ceaf376cfa3715c470001041040e026f0fd8a0302db11f0f71ccfa34af8ec3996a9751b8f2243000104f2095c7920aebaa925fe7bdb555c344f745de3880820800002086416783967ae6ea88df37eb0d8e2afdafdabede70653c7f93c4be75b5df7d24edc0f0104108804fe00aea90854');
INSERT INTO public.timing_histograms VALUES (1, 1, true, '\x7801edd8b10dc2301005d0806859820598800dd8811558839221e81980296859862e4d9a14b1a5ef7ba9a2c872eebf8b92539e97c941804011815d919c6212204060adc0efb076a5750472057cff737ba772020408b414f8b6dcdcdec3099827866ba940040810282d703d958e2f3c812801736854bb144b804080c0dd8b35a04bf9257accf27b28010102044614b88d184aa659c0fc3153382140800001020b81d7e28a0b04a6c9fce42920408000810a028f6385943212e823607eece3ec2e040810d84ae0b3df6a27fb10682f60ce686fec0e040810a82470ae143628abef7d50b3944a80000102b1026fff83627b57a9707361a56ecb4a8000817e027f02b806a3');
INSERT INTO public.timing_histograms VALUES (2, 2, false, '\x7801edd6bb0dc2300005401008d151b1026320b1041d058b20c6600c4660340a942632f927f2e76810b19dbc7741b21fcf950f01020b09ac177ace5c8f493dff5c2eee4b8040ba02af4bbad92527f04fc07e1d96e11276719500817205aedb72bb6b1e9f40b54f57dff125948800010204721238ec726aa34bae026de7a2b6f15c5df422408000817102f7cdb8f5561308090c3d970c5d17cae01a01020408106813f8b44d309ea440fd3c51ff9d6429a10910204080c0c402471be4c4a271deaeef6bee3b3fced6521120408000816681f3a979dc288198049ccf7e6f83434cff4a5908104859e0b64f39bdeca50b743d0f749d57baa7fe040810284de05d5ae1ccfa76dddfbbcecb8c471d0204081020408000010204081020402020f005e4c3050e');
INSERT INTO public.workers VALUES (1, 'sample:18376', 1, NULL, 1798913238972, 1798913240211, 1798913241076, 17000, NULL);
INSERT INTO public.workers VALUES (2, 'sample:18376', 1, NULL, 1798913241201, 1798913242424, 1798913242979, 17000, NULL);
INSERT INTO public.workers VALUES (3, 'sample:18376', 1, NULL, 1798913243160, 1798913243248, 1798913243296, 17000, NULL);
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
