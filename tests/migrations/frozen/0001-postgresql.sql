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
INSERT INTO public.bank VALUES ('60991e56bfb2', 1);
INSERT INTO public.batches VALUES (4, 3, 1, 4, '\x78018b8e56d22fc92dd02f4ecc2dc8492dd62dac32ce344e8a4fd24f4acccbd6cfcb2f2ac9d037323032d13530d63530d54f2e2dd1cb2a4857d251b2343030b03234b7b4b034b034323637b3004233232363a5581dd28c2c294a4c4bcb4c861b6b6e6c8a6caea9998991a5b1812121736facbfb1f166c78de53736dd6c47b8d84c3f273f2f7d38e0518f0cb658d44fcd2d28a984a65b13734b230b94746b6e68616c6642303fe04ab77999e91925efb74f707383da6066686c68896a8381a1a9a19181526c2c008c6e6fe7', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.batches VALUES (5, 3, 1, 1, '\x78018b8e56d22fc92dd02f4ecc2dc8492dd62dac32ce344e8a4fd24f4acccbd6bfb1fec6c69b1d3796dfd874b35ddfc8c0c844d7c058d7c04cbf20313db558af24334d4947c9c4c8c0d4c0c2c2cad0dcd2c2d2c0d2c8d8dcc2d4d8c2c4c2d4dc4c29361600d41f2013', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.configurations VALUES (1, '13040a066d63499e0de0be5ac955b5769f6b0cbc5339b1bfc03add59d3df4d64', '0cde2f2eb51107e519e4d8772ec29146529d33ff244e4e33142627c87afd361d', '1', '{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 16, "min_density": 0.02, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_score": 0.5}}', '{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO public.configurations VALUES (2, '138ef6c824c527de18c40440502e32a595ef9fb4edc5ccad131f3e78dd73f944', '87288015a53f77a828de2c5eb44f0d62f3e851cfe938ec12d0f12deced2f5eaa', '1', '{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 16, "min_density": 0.02, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.configurations VALUES (3, '261b022f9051ea2b29ec01c3abb138fb6a549022abec563ffe315f85b0664ce3', '0453198446c1383e284632088ea4bf5d656e377674c2369648c899a4d5f0e150', '1', '{"method": "paper", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 1000000000, "max_level_pixels": 1100000, "coarsest": 800, "grey_levels": 0, "tile_size": 800, "overlap": 200}, "clustering": {"kernel": "gaussian", "bandwidths": [0.2], "span": 0, "contrast": 0.0, "sample_spacing": 8, "closing": 9, "min_area": 1000, "coarse_min_area": 1000}, "geometry": {"min_aspect": 2.0, "max_aspect": 7.0, "min_length": 0.0, "max_area": 60000.0, "min_fill": 0.6, "max_roll": 50.0}, "edges": {"spread": 0.5, "faintest": 0, "min_density": 0.2, "max_density": 0.4}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.daily_counts VALUES (19787, 'دروازه', 4, 0, 6);
INSERT INTO public.daily_counts VALUES (-2147483648, '', 2, 1, 3);
INSERT INTO public.detections VALUES (3, 0, 21422, 1, 0.9924, '58س', '58س21422', '[[598.5,431.7],[687.2,431.5],[687.7,450.9],[599.0,451.1]]', '[["58س21432",0.0059]]');
INSERT INTO public.detections VALUES (3, 1, 87244, 1, 0.9964, '41ل', '41ل87244', '[[997.9,479.8],[1110.0,480.6],[1109.9,506.0],[998.1,505.2]]', '[["41ل87243",0.0016],["41ل87234",0.001]]');
INSERT INTO public.detections VALUES (3, 2, 96510, 0.9999, 0.9969, '73ق', '73ق96510', '[[172.1,492.2],[297.0,492.0],[297.4,519.6],[173.0,519.8]]', NULL);
INSERT INTO public.detections VALUES (4, 0, NULL, 0.9606, NULL, NULL, NULL, '[[65.7,209.1],[357.0,144.2],[366.0,283.0],[72.8,349.0]]', NULL);
INSERT INTO public.detections VALUES (5, 0, 43120, 1, 0.9993, '87م', '87م43120', '[[435.2,570.8],[602.4,572.1],[602.4,607.7],[435.2,606.2]]', NULL);
INSERT INTO public.detections VALUES (6, 0, 52879, 0.9999, 0.999, '64ن', '64ن52879', '[[369.4,365.4],[479.1,315.3],[489.8,339.2],[380.2,389.4]]', NULL);
INSERT INTO public.detections VALUES (7, 0, 38211, 1, 0.999, '15الف', '15الف38211', '[[597.0,439.0],[689.4,439.3],[690.2,459.8],[597.8,459.6]]', NULL);
INSERT INTO public.detections VALUES (7, 1, 74933, 0.9999, 0.9978, '26ت', '26ت74933', '[[172.7,489.0],[295.3,488.9],[295.3,514.6],[173.2,514.7]]', '[["26ت73933",0.001]]');
INSERT INTO public.detections VALUES (7, 2, 15666, 0.9998, 0.9941, '39پ', '39پ15666', '[[990.2,488.5],[1115.8,487.3],[1114.5,516.0],[989.4,517.2]]', '[["49پ15666",0.003],["39پ15466",0.0011]]');
INSERT INTO public.detections VALUES (10, 0, NULL, 1, NULL, NULL, NULL, '[[598.5,431.7],[687.2,431.5],[687.7,450.9],[599.0,451.1]]', NULL);
INSERT INTO public.detections VALUES (10, 1, NULL, 1, NULL, NULL, NULL, '[[997.9,479.8],[1110.0,480.6],[1109.9,506.0],[998.1,505.2]]', NULL);
INSERT INTO public.detections VALUES (10, 2, NULL, 0.9999, NULL, NULL, NULL, '[[172.1,492.2],[297.0,492.0],[297.4,519.6],[173.0,519.8]]', NULL);
INSERT INTO public.erasures VALUES ('\x082ced8eb8e321023fba8aae731f6d4f');
INSERT INTO public.images VALUES (1, 0, '/tmp/samples-qz3i3b_b/bank/north/2024-03-05/cut.jpg', NULL);
INSERT INTO public.images VALUES (3, 0, '/tmp/samples-qz3i3b_b/bank/north/2024-03-05/traffic.jpg', NULL);
INSERT INTO public.images VALUES (4, 0, '/tmp/samples-qz3i3b_b/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglongl3321d70a4eb12c1dd6e1b79d73afb732', '/tmp/samples-qz3i3b_b/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO public.images VALUES (5, 0, '/tmp/samples-qz3i3b_b/bank/دروازه/2024-03-06/night﷐FF.jpg', NULL);
INSERT INTO public.images VALUES (6, 0, '/tmp/samples-qz3i3b_b/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.images VALUES (7, 1, '/tmp/samples-qz3i3b_b/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.results VALUES (4, 4, 1798909249710, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 1, 1, false, '47928:1798909237657183643', 'دروازه', NULL, NULL, '[10394,309,435,347,64,96,280,10301,72,1647]');
INSERT INTO public.results VALUES (5, 5, 1798909249918, NULL, 1709670600000, 1, 1, 1, 1, 1028, 1028, 1, 1, true, '61319:1798909237657015120', 'دروازه', NULL, NULL, '[1414,284,713,391,68,13296,480,948,49,720]');
INSERT INTO public.results VALUES (6, 6, 1798909249918, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 2, 1, false, '4205088:1798909237853848576', 'دروازه', NULL, NULL, '[19528,318,517,439,6042,226,540,1069,49,716]');
INSERT INTO public.results VALUES (7, 7, 1798909249918, NULL, 1709670600000, 1, 1, 1, 1, 1280, 720, 2, 3, false, '4205088:1798909237853848576', 'دروازه', NULL, NULL, '[31037,456,1116,16805,123,202,815,1748,11130,4796]');
INSERT INTO public.results VALUES (1, 1, 1798909249710, 1, 1709584200000, 1, 1, 1, 1, NULL, NULL, 1, 0, NULL, '9000:1798909237686866223', 'north', 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (3, 3, 1798909249710, 1, 1709584200000, 1, 1, 1, 1, 1280, 720, 1, 3, false, '90735:1798909237656429301', 'north', NULL, NULL, '[24849,701,990,691,64,4885,8553,2162,97,11375]');
INSERT INTO public.results VALUES (8, 1, 1798909253922, NULL, NULL, 2, 2, 2, 2, NULL, NULL, 1, 0, NULL, '9000:1798909237686866223', NULL, 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (10, 3, 1798909253922, NULL, NULL, 2, 2, 2, 2, 1280, 720, 1, 3, false, '90735:1798909237656429301', NULL, NULL, NULL, '[36293,520,17306,682,65,192,1372,24355,174,null]');
INSERT INTO public.runs VALUES (1, 1, 'scan', '["file:///tmp/samples-qz3i3b_b/bank"]', 'e4e721c3c4cf6895e4ab4e11e8540d9522c2835002157fbcfe40ee8f3629ba22', true, NULL, 1798909246673, 0, 1798909246914, 1798909249954, NULL, 1, NULL, 6, 0, 0, 6, 6, 7, 10, '{"truncated":1}', NULL, 1798909246683, 0);
INSERT INTO public.runs VALUES (2, 2, 'scan', '["file:///tmp/samples-qz3i3b_b/bank/north"]', '9e06362d0048784edb92319a606db6ba68b92f40cbc6247b6bbbd275ba7b6955', true, NULL, 1798909250243, 0, 1798909250529, 1798909253971, NULL, 1, NULL, 3, 0, 0, 3, 3, 3, 4, '{"truncated":1}', 0.7953340402969247, 1798909254023, 3);
INSERT INTO public.runs VALUES (3, 3, 'scan', '["file:///tmp/samples-qz3i3b_b/bank"]', 'e4e721c3c4cf6895e4ab4e11e8540d9522c2835002157fbcfe40ee8f3629ba22', true, NULL, 1798909254501, 0, 1798909254815, NULL, NULL, 1, NULL, 6, 0, 0, 5, 0, 0, 0, '{}', NULL, 1798909254515, 0);
INSERT INTO public.sources VALUES (1, 'file:///tmp/samples-qz3i3b_b/bank', 'file:///tmp/samples-qz3i3b_b/bank');
INSERT INTO public.sources VALUES (2, 'file:///tmp/samples-qz3i3b_b/bank/north', 'file:///tmp/samples-qz3i3b_b/bank/north');
INSERT INTO public.timing_histograms VALUES (1, 1, false, '\x7801eddacda9023110c071bf8ee24db00651eb10b4047bf028d882f57817fb102cc5532ec3ce269bb89b6ce6ff2e4b269964e6b70f23bcf7ddcf27fc208000024d0253117463f714d3dea196a7c5bd1bb200010410481458def9044a24241d81ec02b3c40ab44f81aef1c43248470001040617b81d063f92030d0884decbda3dab11755dafed534b1c8f5ade247d2080402e81d32ad7c99c6b5940bbbf655c8e7d6672bd1cfbf2994700010410b025f03edaea976e871570df43dc539eaec563d7c93cc6cd02a1eecdd944114000817a043e9b7a7ab1d489fbbb53ec7d169b67c93847afbc971cea9c89000296051e6bcbddd7dfbbbb57dd33b663992fc7b1fb5acdc3cfea9ba76f0410284de0ba2dad22ea19b340eafdaee5778d8fd9b0ad76cda12d873904104000015d6071d1e7984160ac02b1df17649e1ce7f6d0ead1e2b9ebe57c041040a07481e7aef40a6dd6177aaff9d6b9ff23b2a968af6bdfef833d113a46000104da055ee7f67966112849a0eb3d1fba3e74ddbf2cfa3aafaf7dffd537fb20800002a509fc00067d0852');
INSERT INTO public.timing_histograms VALUES (1, 1, true, '\x7801eddbcd0d82301400607fe2162e615c81c4cd74216f4ee0cd111cc11138183811c80ba42f693f2e34b4e5e57d6de8bbf0baed5c0408342ab06f346f691320406010b89f86963b8176049cffedacb54c0910203027707620ccf1e80b0ad84e4130c3091020402055e07d480d2f388190803a2bc46530010204082c083c1c2c0b42bab714b0ddb6d4f42e02040810582bd0ad7d81f92902ea8914764109102040a03281dfb5b284a44380c028a05e1e29340810203029f0f5a19c74f1b0ac806d58d65b3402040810f80b3c8f2408d423a09eaa672d65428000811202971241c4080b38cfc36426102040800081b0c0c77ff3613313f204d48779f622132040a046811ea25c070b');
INSERT INTO public.timing_histograms VALUES (2, 2, false, '\x7801edd8c10dc2300c05501067ce2cc2098923ccc000ecc10eacc31c5d83154088059ad66ee5e8714e7eede7aa89780fdb8d1f0102042204a2be265139113dc92040a06f81c7b3effe7447e027e05ccd7d0ff8e6fa4a2740204fe074cecb964ca055c079da2ad6b69e6f9b97d50408f42f305cfaef5187f5049cd7b933e39beb2b9d00813a029f5d9d5a555a4f20eabc8dcaa927a86202040810c814b8ed33d3656709b81764c9cecb3597797e76132040606981a3ff8396262ff9bcb5cef7b59e5b72488a26408000816681ddb5798b0d04ca0ab857fd47c7a1ec2bac70020482055ef7e04071040a08b8078c1b12a7714e5611205057e0e0435777780d954f1df3d47d0da5594a8000010204081020408000010204082c2cf00516fc0799');
INSERT INTO public.workers VALUES (1, 'sample:20420', 1, NULL, 1798909246703, 1798909249363, 1798909250092, NULL);
INSERT INTO public.workers VALUES (2, 'sample:20420', 1, NULL, 1798909250289, 1798909254047, 1798909254164, NULL);
INSERT INTO public.workers VALUES (3, 'sample:20420', 1, NULL, 1798909254535, 1798909254755, 1798909254894, NULL);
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
CREATE UNIQUE INDEX images_path ON public.images USING btree (path, page);
CREATE INDEX results_camera ON public.results USING btree (camera, id) WHERE (camera IS NOT NULL);
CREATE INDEX results_captured ON public.results USING btree (captured_at, id) WHERE (captured_at IS NOT NULL);
CREATE INDEX results_cause ON public.results USING btree (cause, id) WHERE (cause IS NOT NULL);
CREATE INDEX results_empty ON public.results USING btree (id) WHERE (plate_count = 0);
CREATE INDEX results_failed ON public.results USING btree (id) WHERE (cause IS NOT NULL);
CREATE INDEX results_monochrome ON public.results USING btree (monochrome, id);
CREATE INDEX results_run ON public.results USING btree (run_id, id);
CREATE UNIQUE INDEX results_version ON public.results USING btree (image_id, configuration_id, version);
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
