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
INSERT INTO public.bank VALUES ('0ee8c6b8b61d', 1);
INSERT INTO public.batches VALUES (4, 3, 1, 4, '\x78018b8e56d22fc92dd02f4ecc2dc8492dd62daa4a49374e8d4fd14f4acccbd6cfcb2f2ac9d037323032d13530d63530d54f2e2dd1cb2a4857d251b2343030b03234b7b4b03434343731b004420323634303a5581dd28c2c294a4c4bcb4c861b6b6e6c8a62ae859981a9a9810921736facbfb1f166c78de53736dd6c47b8d84c3f273f2f7d38e0518f0cb658d44fcd2d28a984a65b13734b230bd4740bca12a604f303ae749b97999e51f27efb043737a80d6686c68696a83658189a1a185b2ac5c602002e777092', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.batches VALUES (5, 3, 1, 1, '\x78018b8e56d22fc92dd02f4ecc2dc8492dd62daa4a49374e8d4fd14f4acccbd6bfb1fec6c69b1d3796dfd874b35ddfc8c0c844d7c058d7c04cbf20313db558af24334d4947c9c4c8c0d4c0c2c2cad0dcd2c2d2d0d0dcc4c0d2c8d2c2d8c0d2cc5229361600e3cb2041', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.configurations VALUES (1, '4bab111872873169bbd469cb3fa23babc6ddb169e00365f51ef832a80084fcda', 'b85e0baa972e50ed7cc6c42cbb146b147448fd11e8c101fef2b33b9d428d98b7', '1', '{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "second_bandwidth": 0.1, "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 24, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.3, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO public.configurations VALUES (2, '037f07e0d8e1853afdfbf56dc71979804a58730a6bdd918caac42485bc689783', '74deb890777b63b8c888bb6a516ba9f11a9789e2c8ef970899225e9ccd3ac525', '1', '{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "second_bandwidth": 0.1, "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 24, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.3, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.configurations VALUES (3, 'd178f60bd135effefd54902d06db8d4e86100ea2505690d526fdcfb6815fc477', 'ba222793c61d8a50ffd9433e2271c669eea172d04c6f98ec1c287c64cd1b7042', '1', '{"method": "paper", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 1000000000, "max_level_pixels": 1100000, "coarsest": 800, "grey_levels": 0, "tile_size": 800, "overlap": 200}, "clustering": {"kernel": "gaussian", "bandwidths": [0.2], "second_bandwidth": 0.0, "span": 0, "contrast": 0.0, "sample_spacing": 8, "closing": 9, "min_area": 1000, "coarse_min_area": 1000}, "geometry": {"min_aspect": 2.3, "max_aspect": 6.5, "min_length": 0.0, "max_area": 60000.0, "min_fill": 0.7, "max_roll": 50.0}, "edges": {"spread": 0.5, "faintest": 0, "min_density": 0.2, "max_density": 0.4}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.3, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.daily_counts VALUES (19787, 'دروازه', 4, 0, 5);
INSERT INTO public.daily_counts VALUES (-2147483648, '', 2, 1, 3);
INSERT INTO public.detections VALUES (3, 0, 87244, 1, 0.9984, '41ل', '41ل87244', '[[995.9,479.1],[1112.8,479.1],[1112.5,507.2],[995.7,507.3]]', NULL);
INSERT INTO public.detections VALUES (3, 1, 21422, 1, 0.9922, '58س', '58س21422', '[[598.3,430.7],[689.3,430.7],[688.9,451.9],[597.9,452.0]]', '[["58س21432",0.0046],["58س21423",0.0015]]');
INSERT INTO public.detections VALUES (3, 2, 96510, 1, 0.9984, '73ق', '73ق96510', '[[174.7,492.0],[297.8,491.8],[298.1,521.3],[175.0,521.6]]', NULL);
INSERT INTO public.detections VALUES (5, 0, 43120, 1, 0.9973, '87م', '87م43120', '[[436.3,569.9],[607.7,569.4],[608.1,609.4],[436.6,609.8]]', NULL);
INSERT INTO public.detections VALUES (6, 0, 52879, 1, 0.998, '64ن', '64ن52879', '[[367.4,365.2],[480.8,312.5],[493.4,339.8],[380.0,392.6]]', '[["64ن53879",0.0014]]');
INSERT INTO public.detections VALUES (7, 0, 38211, 1, 0.9969, '15الف', '15الف38211', '[[593.5,438.8],[689.9,438.3],[690.9,461.2],[594.5,461.7]]', NULL);
INSERT INTO public.detections VALUES (7, 1, 74933, 1, 0.9971, '26ت', '26ت74933', '[[172.8,487.7],[296.1,487.7],[295.8,517.7],[172.6,517.7]]', NULL);
INSERT INTO public.detections VALUES (7, 2, 15666, 1, 0.9942, '39پ', '39پ15666', '[[990.4,487.6],[1117.8,486.8],[1116.9,517.7],[989.5,518.5]]', '[["39پ15664",0.0027],["39پ15646",0.0015]]');
INSERT INTO public.detections VALUES (10, 0, NULL, 1, NULL, NULL, NULL, '[[995.9,479.1],[1112.8,479.1],[1112.5,507.2],[995.7,507.3]]', NULL);
INSERT INTO public.detections VALUES (10, 1, NULL, 1, NULL, NULL, NULL, '[[598.3,430.7],[689.3,430.7],[688.9,451.9],[597.9,452.0]]', NULL);
INSERT INTO public.detections VALUES (10, 2, NULL, 1, NULL, NULL, NULL, '[[174.7,492.0],[297.8,491.8],[298.1,521.3],[175.0,521.6]]', NULL);
INSERT INTO public.erasures VALUES ('\x4fe8115e362c5f7b728431de615dd604');
INSERT INTO public.images VALUES (1, 0, '/tmp/samples-rzdg3e_d/bank/north/2024-03-05/cut.jpg', NULL);
INSERT INTO public.images VALUES (3, 0, '/tmp/samples-rzdg3e_d/bank/north/2024-03-05/traffic.jpg', NULL);
INSERT INTO public.images VALUES (4, 0, '/tmp/samples-rzdg3e_d/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglongl330b182fa4bd6c77b251251bc14bc42e', '/tmp/samples-rzdg3e_d/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO public.images VALUES (5, 0, '/tmp/samples-rzdg3e_d/bank/دروازه/2024-03-06/night﷐FF.jpg', NULL);
INSERT INTO public.images VALUES (6, 0, '/tmp/samples-rzdg3e_d/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.images VALUES (7, 1, '/tmp/samples-rzdg3e_d/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.results VALUES (4, 4, 1798911746202, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 1, 0, false, '47928:1798911740908909050', 'دروازه', NULL, NULL, '[1111,439,6777,617,91,181,652,1294,41,8]');
INSERT INTO public.results VALUES (5, 5, 1798911746344, NULL, 1709670600000, 1, 1, 1, 1, 1028, 1028, 1, 1, true, '61319:1798911740908815039', 'دروازه', NULL, NULL, '[1253,178,628,322,58,137,357,9204,90,3869]');
INSERT INTO public.results VALUES (6, 6, 1798911746344, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 2, 1, false, '4205088:1798911740929830969', 'دروازه', NULL, NULL, '[25018,226,483,3288,71,104,462,810,56,651]');
INSERT INTO public.results VALUES (7, 7, 1798911746344, NULL, 1709670600000, 1, 1, 1, 1, 1280, 720, 2, 3, false, '4205088:1798911740929830969', 'دروازه', NULL, NULL, '[19348,435,1014,565,64,4285,782,1481,114,10651]');
INSERT INTO public.results VALUES (1, 1, 1798911746202, 1, 1709584200000, 1, 1, 1, 1, NULL, NULL, 1, 0, NULL, '9000:1798911740909002310', 'north', 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (3, 3, 1798911746202, 1, 1709584200000, 1, 1, 1, 1, 1280, 720, 1, 3, false, '90735:1798911740908605504', 'north', NULL, NULL, '[2821,357,5073,557,67,181,934,5697,149,1459]');
INSERT INTO public.results VALUES (8, 1, 1798911747476, NULL, NULL, 2, 2, 2, 2, NULL, NULL, 1, 0, NULL, '9000:1798911740909002310', NULL, 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (10, 3, 1798911747476, NULL, NULL, 2, 2, 2, 2, 1280, 720, 1, 3, false, '90735:1798911740908605504', NULL, NULL, NULL, '[2747,370,4905,531,49,151,892,1368,91,null]');
INSERT INTO public.runs VALUES (1, 1, 'scan', '["file:///tmp/samples-rzdg3e_d/bank"]', '0c3fe3d1a5142bf205eeedbf9ad1a1fe5d596bddde5d953ce0422b4f7dabdd39', true, NULL, 1798911744825, 0, 1798911744909, 1798911746349, NULL, 1, NULL, 6, 0, 0, 6, 6, 7, 9, '{"truncated":1}', NULL, 1798911744827, 0);
INSERT INTO public.runs VALUES (2, 2, 'scan', '["file:///tmp/samples-rzdg3e_d/bank/north"]', 'e0d02269300f758b6481c057ff467973f6e47fedb2cdda17077ac3adc3ed5a27', true, NULL, 1798911746472, 0, 1798911746569, 1798911747492, NULL, 1, NULL, 3, 0, 0, 3, 3, 3, 4, '{"truncated":1}', NULL, 1798911746477, 0);
INSERT INTO public.runs VALUES (3, 3, 'scan', '["file:///tmp/samples-rzdg3e_d/bank"]', '0c3fe3d1a5142bf205eeedbf9ad1a1fe5d596bddde5d953ce0422b4f7dabdd39', true, NULL, 1798911747653, 0, 1798911747732, NULL, NULL, 1, NULL, 6, 0, 0, 5, 0, 0, 0, '{}', NULL, 1798911747660, 0);
INSERT INTO public.sources VALUES (1, 'file:///tmp/samples-rzdg3e_d/bank', 'file:///tmp/samples-rzdg3e_d/bank');
INSERT INTO public.sources VALUES (2, 'file:///tmp/samples-rzdg3e_d/bank/north', 'file:///tmp/samples-rzdg3e_d/bank/north');
INSERT INTO public.timing_histograms VALUES (1, 1, false, '\x7801eddb31aec2300c8061608091017101166ec2a5102be2025c840589898d1b3123105e8cac38aa9be2ea7f4b14d7759caf3c9a85e7753ae10f0104c62160fd37ebb89ed7eedebadf8ad7d6271f010410682570bab75a897510e85f40bf87f53cba83beeb47f76bd5b3f661c5ad3ac4114000816c028f45b68ee9f71f046adf8f3a5fe632ca9ef45ce28c082080000208f42170d8f551959a08d409449d7fa2ead475efcf96fe64b4ee2c5db7ee238e000208205027b059d7e5938d401701effb7df65dc49bdfa5a7c87bb3f51bb9776a218000021905f67c71677c6c13eb9c208f53c6949ba3690410400001041a09cc578d1662994105f4b948cfade6e4bc655d27ee13f07afbaa9185000208201025705e4655a20e02f502def381ce2bcda5139d277146041040000104de02b72d0e08e41590738e8ca59d489e8ca5fc56d7ffad9f56fb661d0410406068810b5fc0433f82cffaa5c7605db7e2d6a64af9a5eb565de20820800002086414388efc77f3bcd7337e2a7f7b8e7e8ed1f57e3bf645a2fa88aae3eb9a2c041040603c022f97df088f');
INSERT INTO public.timing_histograms VALUES (1, 1, true, '\x7801edd6b10dc23010055040f44c40c51614148c41cf062cc13a4c94860d18800dac445174e7f34b6bcbbeff2e926fbaed7c04080c22b01f24a798040810982bf03dcedd691f817e05bcfffdf64ee5040810d852e0b3e5e1ceee5ec0fcd07d0b05204080008186c0ebd058b4442058c01c16dc00d7132040a0b8c0dd4353bcc3b1f1fc5eb1fe6e2740800081b6c0b5bd6c35898079224923944180000102a504dea5d208b354c07cb554cc7e02040810a824f0f410566a67da2c7eb3b4ad51180102048616f85d868e2f3c812e05cc955db64dd1040824147824ac4949eb05bc93eb0d9d4080000102f505cea7fa1925241025601e8d92772f010204e609fc01815a0644');
INSERT INTO public.timing_histograms VALUES (2, 2, false, '\x7801edd63d0ac230180660455d9d3a78270fe03dbc8fa3ab9b27135c15856e2d49691a92e67129e4afeff744e8f73c6ffc0810a844601bc8199a0f6c374d800081e6046ec7e64a56f08a0572f501b9deb3e2ab521a0102048a10b8ec8b8821c4ca0552f50da9ce5939b7f2081020402052e0d5452eb48cc00202adf635add6bdc05fc8910408109825d0ed666db799c05f20d5773dd539ae850001020408c4085c631659935d20d40f84e6b307f642020408102050a1c0a7c2cc224f1788ed9b62d74d4f60070102040810284fe07d282f9344047a81d8be2c765d7fae270102040810f8093c4e1c08b423504abf544a8e766e5ea50408101816b80f0f1bad4460ec7b3a365e495962122040800001020408102040800001020b0a7c0175050710');
INSERT INTO public.workers VALUES (1, 'sample:6722', 1, NULL, 1798911744831, 1798911745983, 1798911746413, 17000, NULL);
INSERT INTO public.workers VALUES (2, 'sample:6722', 1, NULL, 1798911746486, 1798911746544, 1798911747559, 17000, NULL);
INSERT INTO public.workers VALUES (3, 'sample:6722', 1, NULL, 1798911747664, 1798911747711, 1798911747756, 17000, NULL);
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
