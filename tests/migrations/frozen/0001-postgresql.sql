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
INSERT INTO public.bank VALUES ('8e64d0a1607d', 1);
INSERT INTO public.batches VALUES (4, 3, 1, 4, '\x7801ed92bb0dc230144577714df0e7d9cf3103b04494228124fce258c414b000946c4189a06195640a56a041a054082a84286e7bee7bba278a08f5a5a37552ba455607f56c9366761cd234b1736aaba59f50c1840c18044cd1d1caf767ae203d62186303ae8d6108a0b4e26814a24212f7de43fa6592e7d3d103ab4175b80a30940c5e719b63736a77cda139b7dbe7c54817952d7e21ff47be6d459a95ceafefde4a6d44d8f116358790f34fbdb5d362e2af97fd70786f400edc741b40722d1489e31b773170fd', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.batches VALUES (5, 3, 1, 1, '\x78018b8e56d22fc92dd02f4ecc2dc8492dd62dceaa4a4acd4bb1d04f4acccbd6bfb1fec6c69b1d3796dfd874b35ddfc8c0c844d7c058d7c04cbf20313db558af24334d4947c9c4c8c0d4c0c2c2cad0dcd2d2c0ccd8d8d4dcd4d8cc00489b9828c5c60200ea262044', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.configurations VALUES (1, 'e9239f18e9240fb1dce63eecc5bffeb596ebccbf966cfe2576eefed8a8d6b613', 'fd6f96a1f6be4adf8787857676b570592a991a9f949a51f18d84a4f8834523ce', '1', '{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1300000, "coarsest": 64, "grey_levels": 2, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.16], "second_bandwidth": 0.1, "span": 400, "contrast": 0.15, "sample_spacing": 10, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.38, "max_roll": 60.0}, "edges": {"spread": 3.5, "min_threshold": 24, "max_threshold": 48, "min_density": 0.2, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 192, "min_proposal": 0.2, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO public.configurations VALUES (2, '40b2a4d5d7a7745d29d0019f6b3409b829c65c5dd10065b982513373eadd9be4', 'eb3da424cdd312742f9194089123de14435b21b1fa497bfdefec2e080d6966f2', '1', '{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1300000, "coarsest": 64, "grey_levels": 2, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.16], "second_bandwidth": 0.1, "span": 400, "contrast": 0.15, "sample_spacing": 10, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.38, "max_roll": 60.0}, "edges": {"spread": 3.5, "min_threshold": 24, "max_threshold": 48, "min_density": 0.2, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 192, "min_proposal": 0.2, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.configurations VALUES (3, 'af7eb34c0d1291b0963e3a52d3de6a8b09c201960a97f5481a82c924e4a32d7a', '97b1ec38408571537870765295239a16683171f03a09f5c0e3c284c28f397f90', '1', '{"method": "paper", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 1000000000, "max_level_pixels": 1100000, "coarsest": 800, "grey_levels": 0, "tile_size": 800, "overlap": 200}, "clustering": {"kernel": "gaussian", "bandwidths": [0.2], "second_bandwidth": 0.0, "span": 0, "contrast": 0.0, "sample_spacing": 8, "closing": 9, "min_area": 1000, "coarse_min_area": 1000}, "geometry": {"min_aspect": 2.3, "max_aspect": 6.5, "min_length": 0.0, "max_area": 60000.0, "min_fill": 0.7, "max_roll": 50.0}, "edges": {"spread": 0.5, "min_threshold": 0, "max_threshold": 1020, "min_density": 0.2, "max_density": 0.4}, "verifying": {"min_candidates": 8, "max_candidates": 192, "min_proposal": 0.2, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.daily_counts VALUES (19787, 'دروازه', 4, 0, 5);
INSERT INTO public.daily_counts VALUES (-2147483648, '', 2, 1, 3);
INSERT INTO public.detections VALUES (3, 0, 21422, 1, 0.9981, '58س', '58س21422', '[[599.0,430.5],[689.3,430.1],[689.1,451.4],[598.9,451.9]]', NULL);
INSERT INTO public.detections VALUES (3, 1, 87244, 1, 0.999, '41ل', '41ل87244', '[[997.6,478.6],[1112.9,477.9],[1112.1,506.9],[996.8,507.6]]', NULL);
INSERT INTO public.detections VALUES (3, 2, 96510, 1, 0.9996, '73ق', '73ق96510', '[[175.2,492.0],[297.9,490.9],[298.2,520.1],[175.4,521.2]]', NULL);
INSERT INTO public.detections VALUES (5, 0, 43120, 1, 0.9998, '87م', '87م43120', '[[437.8,571.1],[603.7,571.1],[603.7,607.8],[438.1,607.8]]', NULL);
INSERT INTO public.detections VALUES (6, 0, 52879, 1, 0.9993, '64ن', '64ن52879', '[[363.1,366.8],[481.8,311.7],[493.1,339.1],[374.5,394.3]]', NULL);
INSERT INTO public.detections VALUES (7, 0, 38211, 1, 0.9991, '15الف', '15الف38211', '[[594.6,438.0],[692.7,437.6],[692.8,460.5],[594.9,461.0]]', NULL);
INSERT INTO public.detections VALUES (7, 1, 15666, 1, 0.9984, '39پ', '39پ15666', '[[991.7,486.5],[1115.7,486.0],[1115.4,517.9],[991.5,518.4]]', NULL);
INSERT INTO public.detections VALUES (7, 2, 74933, 1, 0.9979, '26ت', '26ت74933', '[[171.3,486.8],[297.0,486.6],[296.2,516.9],[170.6,517.1]]', NULL);
INSERT INTO public.detections VALUES (10, 0, NULL, 1, NULL, NULL, NULL, '[[599.0,430.5],[689.3,430.1],[689.1,451.4],[598.9,451.9]]', NULL);
INSERT INTO public.detections VALUES (10, 1, NULL, 1, NULL, NULL, NULL, '[[997.6,478.6],[1112.9,477.9],[1112.1,506.9],[996.8,507.6]]', NULL);
INSERT INTO public.detections VALUES (10, 2, NULL, 1, NULL, NULL, NULL, '[[175.2,492.0],[297.9,490.9],[298.2,520.1],[175.4,521.2]]', NULL);
INSERT INTO public.erasures VALUES ('\x5b783504b1b920b0650f8dc959fdd605');
INSERT INTO public.images VALUES (1, 0, '/tmp/samples-sjzbend8/bank/north/2024-03-05/cut.jpg', NULL);
INSERT INTO public.images VALUES (3, 0, '/tmp/samples-sjzbend8/bank/north/2024-03-05/traffic.jpg', NULL);
INSERT INTO public.images VALUES (4, 0, '/tmp/samples-sjzbend8/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglongl0d2d9fea5de4c619d6c863a9607c754d', '/tmp/samples-sjzbend8/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO public.images VALUES (5, 0, '/tmp/samples-sjzbend8/bank/دروازه/2024-03-06/night﷐FF.jpg', NULL);
INSERT INTO public.images VALUES (6, 0, '/tmp/samples-sjzbend8/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.images VALUES (7, 1, '/tmp/samples-sjzbend8/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.results VALUES (4, 4, 1799063360488, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 1, 0, false, '47928:1799063357516713811', 'دروازه', NULL, NULL, '[1.186,0.615,1.752,0.864,0.026,0.22,0.581,1.8,0.053,0.008]');
INSERT INTO public.results VALUES (5, 5, 1799063360533, NULL, 1709670600000, 1, 1, 1, 1, 1028, 1028, 1, 1, true, '61319:1799063357516341725', 'دروازه', NULL, NULL, '[1.558,0.163,0.85,0.51,0.014,0.155,0.186,0.492,0.046,0.688]');
INSERT INTO public.results VALUES (6, 6, 1799063360533, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 2, 1, false, '4205088:1799063357536033544', 'دروازه', NULL, NULL, '[8.825,0.225,0.534,0.481,0.014,0.132,0.385,0.609,0.057,0.713]');
INSERT INTO public.results VALUES (7, 7, 1799063360533, NULL, 1709670600000, 1, 1, 1, 1, 1280, 720, 2, 3, false, '4205088:1799063357536033544', 'دروازه', NULL, NULL, '[7.291,0.392,0.999,0.652,0.015,0.189,0.488,1.161,0.099,2.005]');
INSERT INTO public.results VALUES (1, 1, 1799063360488, 1, 1709584200000, 1, 1, 1, 1, NULL, NULL, 1, 0, NULL, '9000:1799063357516956656', 'north', 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (3, 3, 1799063360488, 1, 1709584200000, 1, 1, 1, 1, 1280, 720, 1, 3, false, '90735:1799063357515368403', 'north', NULL, NULL, '[2.01,1.092,1.187,0.722,0.016,0.271,0.969,1.414,0.105,2.001]');
INSERT INTO public.results VALUES (8, 1, 1799063361365, NULL, NULL, 2, 2, 2, 2, NULL, NULL, 1, 0, NULL, '9000:1799063357516956656', NULL, 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (10, 3, 1799063361365, NULL, NULL, 2, 2, 2, 2, 1280, 720, 1, 3, false, '90735:1799063357515368403', NULL, NULL, NULL, '[2.127,1.154,1.201,0.733,0.018,0.286,0.986,1.51,0.115,null]');
INSERT INTO public.runs VALUES (1, 1, 'scan', '["file:///tmp/samples-sjzbend8/bank"]', 'fbae28b428ea93a29b9a41554f1576b4476928a8e11cc5eff60e3a8073144ff7', true, NULL, 1799063359789, 0, 1799063359828, 1799063360538, NULL, 1, NULL, 6, 0, 0, 6, 6, 7, 9, '{"truncated":1}', NULL, 1799063359791, 0);
INSERT INTO public.runs VALUES (2, 2, 'scan', '["file:///tmp/samples-sjzbend8/bank/north"]', '1d40fd124eaad5210d6424b3bda3bbc495a3c27cf66e77272a55281dd5cf7063', true, NULL, 1799063360583, 0, 1799063360618, 1799063361372, NULL, 1, NULL, 3, 0, 0, 3, 3, 3, 4, '{"truncated":1}', NULL, 1799063360584, 0);
INSERT INTO public.runs VALUES (3, 3, 'scan', '["file:///tmp/samples-sjzbend8/bank"]', 'fbae28b428ea93a29b9a41554f1576b4476928a8e11cc5eff60e3a8073144ff7', true, NULL, 1799063361444, 0, 1799063361475, NULL, NULL, 1, NULL, 6, 0, 0, 5, 0, 0, 0, '{}', NULL, 1799063361446, 0);
INSERT INTO public.sources VALUES (1, 'file:///tmp/samples-sjzbend8/bank', 'file:///tmp/samples-sjzbend8/bank');
INSERT INTO public.sources VALUES (2, 'file:///tmp/samples-sjzbend8/bank/north', 'file:///tmp/samples-sjzbend8/bank/north');
INSERT INTO public.timing_histograms VALUES (1, 1, false, '\x7801eddb3faa023110c7f1554bed043bef64a9e03d2c2cbc81d711bc8a07b1d5e657ecc0b09908269b7c5f336432f9f759791b1ecfd373e00701040a0b2c9cf5bdbccabd7ee515554f4400010410180b1c0fe3362d045a12d03d4031f56cd1fad479a375de3ebc7c747eea11400081de05aeebde05387f8e40ee7b383a6e99b3b9ef98e83a99cb300c0104104060e602f7edcc0fc0f69b12c8bdf708c1de7f6c5b755e8cd67bf39047000104109887c07e338f7db2cb3604bc7b8697d7a9d5af68f36a1311400001041088089c23c51dd5ea7d6ba325507f6aded6d1460001041040008172028f55b9b559b9bc80ee718ade8e6cff54db9b873c02082080000235095cf83fe99a1e47f37bb1f7271d58791bd59f1a353eb59e3a0410400081be055ebbbecfcfe9eb1698bad7e4f67be3bc7cdd4aec0e010410402057e0c62ffe5cbabf8cd3e351b48b7a79d5a95f517922020820800002080cc3bbf1bf07f1fe6feb531e7d9ed17a69fdfafd7dcd434400010410a85be00350bb0759');
INSERT INTO public.timing_histograms VALUES (1, 1, true, '\x7801edd6bb0dc2400c00503e1225050563503208eb51b200353365064415299152b8201f9f5f9a7c64e5ece793cef7cbce4580c04202fb85d6b10c01020408c404aea7589c28022d0a984b5aecaa9a081020101778c543451612301f146ab6520910205058e0712c5cbcd2d30b98d7d2b750010408105855e0eb2059d5dfe26301db71ece18d00010204e61538cffbfbb47f771ea76d9dc409102040804058e0198e145841c0fc57a1cb6a24408000815ee0d33fb813981030174da0f84480000102cd08740eba667a99b910db3073f7e44e800081bc02b7bca93799b979a0c9b62a8a00010204362af03e6c343169111808980f07181e09102040e06f023f5e5b0597');
INSERT INTO public.timing_histograms VALUES (2, 2, false, '\x7801eddabd0dc2400c065090f81105353350320d251b301b033006fb404d1129714ed1c57e29d1f9cedf0bd2b9c8e7b6f11020b090c036784eb42e789c320204089411789ecb441594c066ea3c31753d62020408105897c0e5b8ae7e755b53203a8f44eb6a2a4b4d8000817a02df43bdcc12f72fd07a7e69bd5fff823a24408000813102f7dd9855d610682330771e995bdf26855d08102040208bc0354b9085720cddc343bf2fd496630810204080008180c0cb051e50cb57d2ea6fd06a9f7cc21211204080408f027bdf07f5f85acaf7149da7a275e5c101102040a0a8c0e35434b8d8a904a2f34fb42e159e30040810282cf02e9c3d43f4a9f7f8d4f5198c6420408000010204081020408000010204fe057ee7c1051c');
INSERT INTO public.workers VALUES (1, 'sample:7336', 1, NULL, 1799063359793, 1799063359817, 1799063360560, 17000, NULL);
INSERT INTO public.workers VALUES (2, 'sample:7336', 1, NULL, 1799063360586, 1799063360610, 1799063361396, 17000, NULL);
INSERT INTO public.workers VALUES (3, 'sample:7336', 1, NULL, 1799063361448, 1799063361466, 1799063361485, 17000, NULL);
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
