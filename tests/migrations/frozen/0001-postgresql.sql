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
INSERT INTO public.bank VALUES ('7c1e8c4103cb', 1);
INSERT INTO public.batches VALUES (4, 3, 1, 4, '\x7801ed923b0e82401040ef420deeec2ecb321e804b100a24fc0416026bc109b4f41696461baf02a7f00a5a100d95d1ca188b69df9bc93cdf3788ae1ad2855553c69dd56b2d8b085ab20a554154ddea8c3060b605dc0241a28d5eac9bd4300d04802595e822a07084830c3950c98dc07c0fa9db3049f2e881955cccb9824b44fb1577380ea771371c86f3b87d6eec90b256e92fccff906ffb2289ab46f753b7b644e6cebb753943213fed56e569a6af97bde74d0687728a7383149cd1bb21b8018e3170c5', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.batches VALUES (5, 3, 1, 1, '\x780105c14b0e40301400c0bb74adde53fdba4a635182884f1aedc609b889a5709aba8d196b09c4c543708b9fbb40f718d5d4e2068d5b2748777abe335de9fd0e60c838c592a204ef862ee471ec49463843815a578532daa0115228516a2e9934a4ae7fe186203e', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.configurations VALUES (1, '293bbda568596708e08ab60b78aa5c63bfedea1d2bd2129c640cf7f460615441', 'ecb60dd8b0493ffddba38ae29d556560a8e02a8420e17ebee2d9b09fe7971c87', '1', '{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 24, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO public.configurations VALUES (2, '37caf830a8d5e36cd1ef3eec069a5901b23e9f1badbc6dbe9500ce14dbb843a1', 'ab24b0e3445f3c5d29367534eaa06582ecc01aed6b884621258675ca09108537', '1', '{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 24, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.configurations VALUES (3, 'e05d9983f58aaa21c7f24f634d7ba18bd0e0875d09fb5247a7b9f53d51545a30', '574e0284a474b02eff0b2f7e4212d0e014856c38521014849b90618c33ae4843', '1', '{"method": "paper", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 1000000000, "max_level_pixels": 1100000, "coarsest": 800, "grey_levels": 0, "tile_size": 800, "overlap": 200}, "clustering": {"kernel": "gaussian", "bandwidths": [0.2], "span": 0, "contrast": 0.0, "sample_spacing": 8, "closing": 9, "min_area": 1000, "coarse_min_area": 1000}, "geometry": {"min_aspect": 2.0, "max_aspect": 7.0, "min_length": 0.0, "max_area": 60000.0, "min_fill": 0.6, "max_roll": 50.0}, "edges": {"spread": 0.5, "faintest": 0, "min_density": 0.2, "max_density": 0.4}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.daily_counts VALUES (19787, 'دروازه', 4, 0, 5);
INSERT INTO public.daily_counts VALUES (-2147483648, '', 2, 1, 3);
INSERT INTO public.detections VALUES (3, 0, 21422, 1, 0.9967, '58س', '58س21422', '[[598.0,431.2],[687.3,431.3],[687.0,451.2],[597.8,451.0]]', NULL);
INSERT INTO public.detections VALUES (3, 1, 87244, 1, 0.998, '41ل', '41ل87244', '[[999.7,479.5],[1110.1,480.0],[1109.5,507.0],[999.0,506.4]]', NULL);
INSERT INTO public.detections VALUES (3, 2, 96510, 1, 0.999, '73ق', '73ق96510', '[[172.0,491.9],[293.9,492.7],[295.7,520.6],[173.9,519.7]]', NULL);
INSERT INTO public.detections VALUES (5, 0, 43120, 1, 0.9992, '87م', '87م43120', '[[437.6,570.3],[603.3,571.4],[603.0,608.2],[437.4,607.1]]', NULL);
INSERT INTO public.detections VALUES (6, 0, 52879, 0.9992, 0.999, '64ن', '64ن52879', '[[365.9,366.6],[479.1,314.8],[490.3,340.4],[377.2,392.2]]', NULL);
INSERT INTO public.detections VALUES (7, 0, 15666, 1, 0.9937, '39پ', '39پ15666', '[[989.6,487.7],[1115.3,485.4],[1115.9,515.4],[990.1,517.7]]', '[["39پ15664",0.0042]]');
INSERT INTO public.detections VALUES (7, 1, 74933, 1, 0.9979, '26ت', '26ت74933', '[[171.4,488.3],[294.0,489.3],[294.9,516.1],[172.4,515.0]]', NULL);
INSERT INTO public.detections VALUES (7, 2, 38211, 1, 0.9987, '15الف', '15الف38211', '[[598.2,439.1],[690.3,439.4],[689.8,460.4],[597.8,460.2]]', NULL);
INSERT INTO public.detections VALUES (10, 0, NULL, 1, NULL, NULL, NULL, '[[598.0,431.2],[687.3,431.3],[687.0,451.2],[597.8,451.0]]', NULL);
INSERT INTO public.detections VALUES (10, 1, NULL, 1, NULL, NULL, NULL, '[[999.7,479.5],[1110.1,480.0],[1109.5,507.0],[999.0,506.4]]', NULL);
INSERT INTO public.detections VALUES (10, 2, NULL, 1, NULL, NULL, NULL, '[[172.0,491.9],[293.9,492.7],[295.7,520.6],[173.9,519.7]]', NULL);
INSERT INTO public.erasures VALUES ('\xeb4b7838ba3ce3479d4517d39802231e');
INSERT INTO public.images VALUES (1, 0, '/tmp/samples-ytt7kc0r/bank/north/2024-03-05/cut.jpg', NULL);
INSERT INTO public.images VALUES (3, 0, '/tmp/samples-ytt7kc0r/bank/north/2024-03-05/traffic.jpg', NULL);
INSERT INTO public.images VALUES (4, 0, '/tmp/samples-ytt7kc0r/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglongl8818564867a3a0bdbca2597192e77385', '/tmp/samples-ytt7kc0r/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO public.images VALUES (5, 0, '/tmp/samples-ytt7kc0r/bank/دروازه/2024-03-06/night﷐FF.jpg', NULL);
INSERT INTO public.images VALUES (6, 0, '/tmp/samples-ytt7kc0r/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.images VALUES (7, 1, '/tmp/samples-ytt7kc0r/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.results VALUES (4, 4, 1798909574249, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 1, 0, false, '47928:1798909565692832957', 'دروازه', NULL, NULL, '[1084,211,408,8433,86,116,317,1285,21,8]');
INSERT INTO public.results VALUES (5, 5, 1798909574392, NULL, 1709670600000, 1, 1, 1, 1, 1028, 1028, 1, 1, true, '61319:1798909565692753217', 'دروازه', NULL, NULL, '[1294,215,651,312,56,134,7787,1040,64,713]');
INSERT INTO public.results VALUES (6, 6, 1798909574392, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 2, 1, false, '4205088:1798909565753846269', 'دروازه', NULL, NULL, '[6487,268,446,353,48,105,356,13512,100,826]');
INSERT INTO public.results VALUES (7, 7, 1798909574392, NULL, 1709670600000, 1, 1, 1, 1, 1280, 720, 2, 3, false, '4205088:1798909565753846269', 'دروازه', NULL, NULL, '[8314,374,929,513,53,152,16188,2046,99,1635]');
INSERT INTO public.results VALUES (1, 1, 1798909574249, 1, 1709584200000, 1, 1, 1, 1, NULL, NULL, 1, 0, NULL, '9000:1798909565692930173', 'north', 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (3, 3, 1798909574249, 1, 1709584200000, 1, 1, 1, 1, 1280, 720, 1, 3, false, '90735:1798909565692537994', 'north', NULL, NULL, '[11641,456,1011,8682,75,218,1405,1760,100,10089]');
INSERT INTO public.results VALUES (8, 1, 1798909576622, NULL, NULL, 2, 2, 2, 2, NULL, NULL, 1, 0, NULL, '9000:1798909565692930173', NULL, 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (10, 3, 1798909576622, NULL, NULL, 2, 2, 2, 2, 1280, 720, 1, 3, false, '90735:1798909565692537994', NULL, NULL, NULL, '[10801,398,1003,528,46,159,9625,1673,87,null]');
INSERT INTO public.runs VALUES (1, 1, 'scan', '["file:///tmp/samples-ytt7kc0r/bank"]', 'a50256b0f83f2cf402f2d89506750ae2099ac46f3f9be937fbb35c09f4880ff4', true, NULL, 1798909572084, 0, 1798909572207, 1798909574404, NULL, 1, NULL, 6, 0, 0, 6, 6, 7, 9, '{"truncated":1}', NULL, 1798909572085, 0);
INSERT INTO public.runs VALUES (2, 2, 'scan', '["file:///tmp/samples-ytt7kc0r/bank/north"]', 'd140eaea5f1108ecdfd01616342cca689a694a71d6c9b3888cd28dd21fd76d21', true, NULL, 1798909574647, 0, 1798909574789, 1798909576640, NULL, 1, NULL, 3, 0, 0, 3, 3, 3, 4, '{"truncated":1}', NULL, 1798909574649, 0);
INSERT INTO public.runs VALUES (3, 3, 'scan', '["file:///tmp/samples-ytt7kc0r/bank"]', 'a50256b0f83f2cf402f2d89506750ae2099ac46f3f9be937fbb35c09f4880ff4', true, NULL, 1798909576936, 0, 1798909577083, NULL, NULL, 1, NULL, 6, 0, 0, 5, 0, 0, 0, '{}', NULL, 1798909576938, 0);
INSERT INTO public.sources VALUES (1, 'file:///tmp/samples-ytt7kc0r/bank', 'file:///tmp/samples-ytt7kc0r/bank');
INSERT INTO public.sources VALUES (2, 'file:///tmp/samples-ytt7kc0r/bank/north', 'file:///tmp/samples-ytt7kc0r/bank/north');
INSERT INTO public.timing_histograms VALUES (1, 1, false, '\x7801edd9c16d02311085e1241c724294059138a794b441191ca801a585d0447ae086a2e85d1e1aad8d0dd8de3f176becb177fc59648df839bdbef08700026309e47eaa3ddf63d7f1718f3d9f180104106855e0b86bb532ea42e07681dedfcb51fdea57eb4251bfe7112380000208fc0becdf9140205d207acf46fd5a391a8ffa354f6d6a9ef2691140000104104811582d53b2c841a0ae80ee356ab5bac7ea9f6a354fed543ee3082080000208fc097cae7140a09e40740f89fafdc9a9793e6f2ef1db5c36ca3e1140008107096c78f13c483aef313a16b53edbfb15abf57c6204104000010410b816f8e60be635ca803dba1f4d1db7f22282a9f1681efd082080000208b42870fe68b12a6aea5dc0ef4b1ee7eeaf74be3faff67abe7eabf15cf7ddea79501702083c5fe0b07d7e0d5480406d81e87d1ff5ebf93eeeb1f27a697bafbf1767ea4400817e05bef847597478f7e62b5d7f51b43b2623800002082030b6c0efe0bf8b95de23c63efdfe7757eb7c6bad532a9a5b476e7e697dcc470001044613b800f8f50976');
INSERT INTO public.timing_histograms VALUES (1, 1, true, '\x7801eddbb10dc23010055040d022266005da94ecc31e344cc604ecc01488052c4572e2cbd74bebc8beff2e92afc9f7b6f310201026b00fcb230e0102049612389f96dad9be04ea09980feaf544450408101829f01979b8b33727608ed85ccb144c800001020d81d7a1b16889401101f357914628830001026102930b26aca335e2f8ac6af4411504081020d01698dacb568b08982b8a344219040810201025f08c4a23cc5c01f3d55c31ef132040804092c0e39a944616029902e6d5ccbe4a4580c07881cb717c0d2a20d05bc0dcd05bd47e040810c814b867c68a4fe59e8f6fb18004081020b082c0db7ff32b283ba29780f9af97a47d08102040e02ff0032c20053b');
INSERT INTO public.timing_histograms VALUES (2, 2, false, '\x7801edd8b911c2301005508e81808c949006a8844aa80602421aa1249aa0035b9634b28ee7d45aeffe67cf48e3d77be32240a073816d64bed8bac876ca081020505ce0722bde524302c5057adfcf7bcf57fc83d19000816104befb61a20a5a8140e87e1dbaae82484620408000818605cec78687377a7702a9e79fd4faee400522408000814981abff41933e6e8609e43a7fe47a4ed8d45611204080c0e8028fd1012acb3f770e98bb5f591ce3102040800081aa050e36d6aadf4faee1425f73e8ba5c73790e01020408105853e0735fb3bbde0408a408ec528ad512204080c0e6778240a05f81d0ff5ba1ebfa95928c000102630a3cc78cdd5ceaa5fbf4d2f5cd8118980001020408102040800001020408108816f8036ecd0562');
INSERT INTO public.workers VALUES (1, 'sample:22266', 1, NULL, 1798909572094, 1798909574431, 1798909574532, NULL);
INSERT INTO public.workers VALUES (2, 'sample:22266', 1, NULL, 1798909574667, 1798909575920, 1798909576724, NULL);
INSERT INTO public.workers VALUES (3, 'sample:22266', 1, NULL, 1798909576948, 1798909577042, 1798909577132, NULL);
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
CREATE INDEX results_latest ON public.results USING btree (id, plate_count) WHERE (superseded IS NULL);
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
