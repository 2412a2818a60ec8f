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
INSERT INTO public.bank VALUES ('9af1a579c74c', 1);
INSERT INTO public.batches VALUES (4, 3, 1, 4, '\x7801ed933b0e82401086efb235b8b33bbbb0eb01b804a140c24be51158133d8196dec2d268e355e0145ec18668280cb133c662daefff27f38def136a8a9ab66151afe3d6c6ad664215922ec27245cbaa3119e5c0850d6883a4d1c6cc96754a2ca20160ce5cad3463125c052815687448607d86344d982479f4c4ba28475ca6903ba0a7b8ddb9bbf487eed45dfbfdabb143d75599fec2fc17f9b62bd2b8a8cd6ef056b89aab91b728a44098fc8777de96799a99fbede8794382c390e971025752092441f000b6166ce3', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.batches VALUES (5, 3, 1, 1, '\x78018b8e56d22fc92dd02f4ecc2dc8492dd635aeb03434b1c835d54f4acccbd6bfb1fec6c69b1d3796dfd874b35ddfc8c0c844d7c058d7c04cbf20313db558af24334d4947c9c4c8c0d4c0c2c2cad0dcd2c2d2d0d0d4c0dcc2d8d8c2d8c8ccc042293616009b891f45', 0, NULL, 0, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.configurations VALUES (1, '1e8e25d6487104f77e5f514a46fe3783f87aa231d51b5656105dc74142256037', '10255501b37ab81d7b9906de6df753cff8c204af1d5ede935f3be2e90f865ff3', '1', '{"method": "auto", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 24, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": "{camera}/%Y-%m-%d", "camera": null, "timezone": "Asia/Tehran", "timezone_assumed": false, "cameras": {}}');
INSERT INTO public.configurations VALUES (2, 'e0f39855750fa7609f96b28c702f1331405a2c63043e29ccfcc4e1f87402c815', 'e71a2b3a5f2bc42043d9ed6758e840b9322ee7c556af9b93ab05ec155936f432', '1', '{"method": "auto", "read": false, "max_pixels": 120000000, "tiling": {"halve_above": 200000, "max_level_pixels": 1000000, "coarsest": 64, "grey_levels": 1, "tile_size": 400, "overlap": 32}, "clustering": {"kernel": "gaussian", "bandwidths": [0.14], "span": 400, "contrast": 0.15, "sample_spacing": 9, "closing": 9, "min_area": 42, "coarse_min_area": 80}, "geometry": {"min_aspect": 1.2, "max_aspect": 12.0, "min_length": 11.0, "max_area": 1000000.0, "min_fill": 0.3, "max_roll": 60.0}, "edges": {"spread": 3.5, "faintest": 24, "min_density": 0.04, "max_density": 100.0}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.configurations VALUES (3, '285100b241c9a25256b339133842ef30dc1294d2d2ef66803fd71a46d103892c', 'cd958151051be64a06d0a8fe02760055eaf9ec71e33c467dd7d318aeb5f75907', '1', '{"method": "paper", "read": true, "max_pixels": 120000000, "tiling": {"halve_above": 1000000000, "max_level_pixels": 1100000, "coarsest": 800, "grey_levels": 0, "tile_size": 800, "overlap": 200}, "clustering": {"kernel": "gaussian", "bandwidths": [0.2], "span": 0, "contrast": 0.0, "sample_spacing": 8, "closing": 9, "min_area": 1000, "coarse_min_area": 1000}, "geometry": {"min_aspect": 2.3, "max_aspect": 6.5, "min_length": 0.0, "max_area": 60000.0, "min_fill": 0.7, "max_roll": 50.0}, "edges": {"spread": 0.5, "faintest": 0, "min_density": 0.2, "max_density": 0.4}, "verifying": {"min_candidates": 8, "max_candidates": 48, "min_proposal": 0.15, "min_width": 28.0, "min_score": 0.5}}', '{"pattern": null, "camera": null, "timezone": "Etc/UTC", "timezone_assumed": true, "cameras": {}}');
INSERT INTO public.daily_counts VALUES (19787, 'دروازه', 4, 0, 5);
INSERT INTO public.daily_counts VALUES (-2147483648, '', 2, 1, 3);
INSERT INTO public.detections VALUES (3, 0, 96510, 1, 0.9984, '73ق', '73ق96510', '[[174.7,492.0],[297.8,491.8],[298.1,521.3],[175.0,521.6]]', NULL);
INSERT INTO public.detections VALUES (3, 1, 21422, 0.9998, 0.9922, '58س', '58س21422', '[[598.3,430.7],[689.3,430.7],[688.9,451.9],[597.9,452.0]]', '[["58س21432",0.0046],["58س21423",0.0015]]');
INSERT INTO public.detections VALUES (3, 2, 87244, 0.9997, 0.9984, '41ل', '41ل87244', '[[995.9,479.1],[1112.8,479.1],[1112.5,507.2],[995.7,507.3]]', NULL);
INSERT INTO public.detections VALUES (5, 0, 43120, 0.9999, 0.9973, '87م', '87م43120', '[[436.3,569.9],[607.7,569.4],[608.1,609.4],[436.6,609.8]]', NULL);
INSERT INTO public.detections VALUES (6, 0, 52879, 1, 0.998, '64ن', '64ن52879', '[[367.4,365.2],[480.8,312.5],[493.4,339.8],[380.0,392.6]]', '[["64ن53879",0.0014]]');
INSERT INTO public.detections VALUES (7, 0, 38211, 1, 0.9969, '15الف', '15الف38211', '[[593.5,438.8],[689.9,438.3],[690.9,461.2],[594.5,461.7]]', NULL);
INSERT INTO public.detections VALUES (7, 1, 74933, 1, 0.9971, '26ت', '26ت74933', '[[172.8,487.7],[296.1,487.7],[295.8,517.7],[172.6,517.7]]', NULL);
INSERT INTO public.detections VALUES (7, 2, 15666, 0.9999, 0.9942, '39پ', '39پ15666', '[[990.4,487.6],[1117.8,486.8],[1116.9,517.7],[989.5,518.5]]', '[["39پ15664",0.0027],["39پ15646",0.0015]]');
INSERT INTO public.detections VALUES (10, 0, NULL, 1, NULL, NULL, NULL, '[[174.7,492.0],[297.8,491.8],[298.1,521.3],[175.0,521.6]]', NULL);
INSERT INTO public.detections VALUES (10, 1, NULL, 0.9998, NULL, NULL, NULL, '[[598.3,430.7],[689.3,430.7],[688.9,451.9],[597.9,452.0]]', NULL);
INSERT INTO public.detections VALUES (10, 2, NULL, 0.9997, NULL, NULL, NULL, '[[995.9,479.1],[1112.8,479.1],[1112.5,507.2],[995.7,507.3]]', NULL);
INSERT INTO public.erasures VALUES ('\x19d78b32b9607a828426b0fc5d436df7');
INSERT INTO public.images VALUES (1, 0, '/tmp/samples-3x9148m5/bank/north/2024-03-05/cut.jpg', NULL);
INSERT INTO public.images VALUES (3, 0, '/tmp/samples-3x9148m5/bank/north/2024-03-05/traffic.jpg', NULL);
INSERT INTO public.images VALUES (4, 0, '/tmp/samples-3x9148m5/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglfdae8a4feb326382de643194430c70c9', '/tmp/samples-3x9148m5/bank/دروازه/2024-03-06/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/longlonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong/empty.jpg');
INSERT INTO public.images VALUES (5, 0, '/tmp/samples-3x9148m5/bank/دروازه/2024-03-06/night﷐FF.jpg', NULL);
INSERT INTO public.images VALUES (6, 0, '/tmp/samples-3x9148m5/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.images VALUES (7, 1, '/tmp/samples-3x9148m5/bank/دروازه/2024-03-06/pages.tif', NULL);
INSERT INTO public.results VALUES (4, 4, 1798911512732, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 1, 0, false, '47928:1798911507803454306', 'دروازه', NULL, NULL, '[947,2144,353,320,43,71,235,604,20,5]');
INSERT INTO public.results VALUES (5, 5, 1798911512832, NULL, 1709670600000, 1, 1, 1, 1, 1028, 1028, 1, 1, true, '61319:1798911507803285843', 'دروازه', NULL, NULL, '[1198,173,570,307,62,132,324,797,57,618]');
INSERT INTO public.results VALUES (6, 6, 1798911512832, NULL, 1709670600000, 1, 1, 1, 1, 800, 600, 2, 1, false, '4205088:1798911507833832608', 'دروازه', NULL, NULL, '[9124,192,441,334,54,96,4518,887,58,651]');
INSERT INTO public.results VALUES (7, 7, 1798911512832, NULL, 1709670600000, 1, 1, 1, 1, 1280, 720, 2, 3, false, '4205088:1798911507833832608', 'دروازه', NULL, NULL, '[9098,369,5036,614,72,157,616,1190,87,5780]');
INSERT INTO public.results VALUES (1, 1, 1798911512732, 1, 1709584200000, 1, 1, 1, 1, NULL, NULL, 1, 0, NULL, '9000:1798911507803580936', 'north', 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (3, 3, 1798911512732, 1, 1709584200000, 1, 1, 1, 1, 1280, 720, 1, 3, false, '90735:1798911507801832609', 'north', NULL, NULL, '[6487,372,951,504,52,155,2111,1382,98,5431]');
INSERT INTO public.results VALUES (8, 1, 1798911514288, NULL, NULL, 2, 2, 2, 2, NULL, NULL, 1, 0, NULL, '9000:1798911507803580936', NULL, 'truncated', 'truncated: the JPEG data ends before the picture does', '[null,null,null,null,null,null,null,null,null,null]');
INSERT INTO public.results VALUES (10, 3, 1798911514288, NULL, NULL, 2, 2, 2, 2, 1280, 720, 1, 3, false, '90735:1798911507801832609', NULL, NULL, NULL, '[7005,570,1024,530,54,165,889,5553,107,null]');
INSERT INTO public.runs VALUES (1, 1, 'scan', '["file:///tmp/samples-3x9148m5/bank"]', '8ec82de1b9009b38fd7f5e27ab9a28cafa0f778919e7e34ec9c6caa15169100d', true, NULL, 1798911511344, 0, 1798911511468, 1798911512836, NULL, 1, NULL, 6, 0, 0, 6, 6, 7, 9, '{"truncated":1}', NULL, 1798911511346, 0);
INSERT INTO public.runs VALUES (2, 2, 'scan', '["file:///tmp/samples-3x9148m5/bank/north"]', 'a2ec5c0dc235ff76c62d415a08ff321622ed4e0f0b04151b3cc91d5e104f252b', true, NULL, 1798911512968, 0, 1798911513079, 1798911514307, NULL, 1, NULL, 3, 0, 0, 3, 3, 3, 4, '{"truncated":1}', NULL, 1798911512969, 0);
INSERT INTO public.runs VALUES (3, 3, 'scan', '["file:///tmp/samples-3x9148m5/bank"]', '8ec82de1b9009b38fd7f5e27ab9a28cafa0f778919e7e34ec9c6caa15169100d', true, NULL, 1798911514508, 0, 1798911514628, NULL, NULL, 1, NULL, 6, 0, 0, 5, 0, 0, 0, '{}', NULL, 1798911514520, 0);
INSERT INTO public.sources VALUES (1, 'file:///tmp/samples-3x9148m5/bank', 'file:///tmp/samples-3x9148m5/bank');
INSERT INTO public.sources VALUES (2, 'file:///tmp/samples-3x9148m5/bank/north', 'file:///tmp/samples-3x9148m5/bank/north');
INSERT INTO public.timing_histograms VALUES (1, 1, false, '\x7801edd9316ec3300c4051b71d8a0c1d8222e8d2a167c82972945c202768d79ea9770ad0bd400166204050322d41547e1647964c91cf096824df878785170208f411d8eadb168df3e8941b8def84671a010410184660771e26151241202ce0f5f7f0069d0278cf21b3d4d989936d1040000153e0fa624e3181c04dc0ebcbb785c61baf6f47e31bdb864f8f9a57b830022080000208fc0b7cbd0381407b01eb79429fd7e3dacca2d7d7eeb7767d963cd7d6c775082080401681dfe72c9992e7c802baafcb588e5eeed63aebbc178f790410400001044a047ef625ab58d35ac0eaf759ff4f6aed952dbe757fb3d541be082080c06c029f5ea39dade0c9eaf1faab37af39e4e3507b9d8ec3180104104000810c024f1f19b224c7d1047a3d27e97df4b8b5cbd6fb6d1daf75fdc4470001046617b8bcce5e21f56516287d6e90dfb1ac5a258e1cad759c4700010410b82f81138d61d50defcda6f7d3635d84cccb51cf33460001041040008165793be650a09fe7b84fadb22cbdffa5eb5ae5591b57f29563edf5ac47000104108809fc0191f30679');
INSERT INTO public.timing_histograms VALUES (1, 1, true, '\x7801eddbbb0dc230100050f319800598820a0a2aa6610e6a360933d2a68b64fb62d97ea9224577e77bb6e46bf2bd240f0102c10287e0fcd213204080409ec0ef9c17278a404f02e6909e76cb5a091020b09fc0b25f29953a12303774b459964a80000102d9028f6376a840026102e6b0305a890910204060257073e1ac34bcd61270ac6a49ca43800001029102cfc8e4725717305f54279590000102042616f84cdcbbd653325739050408102030b3c0cb4538f3f687f7ee7885132b40800001020502d75341b050028d04cc578de095254080c06002f7c1fa19b51df7fea83bab2f020408106829f0f6df7c4b7eb53704cc7f1b403e132040804091c01fd95f0445');
INSERT INTO public.timing_histograms VALUES (2, 2, false, '\x7801edd6b10dc23010055010523a4487842898829d9882051886b9d8822e4a9128b6e2283ee75199c439ff7b2eecee75f0234020b8c031317feabcc472a611204020bcc0f311be050d10e8055a3be75beba7df28030204085422f0395712440c02038128e77f949c035a4302040810180a74c33fc604b6152875af2855675b0dab13204080c0da02f7d3da2ba8bf078152f78e5275f660ae4702040810582ef05e5e42851505e6ee0573ef578ca6340102040810082f70719086dfc3940672b739777e4a06730810204080406d02bf6b6d89e421902f10edde162d6ffe8ef8820001023104ba5b8c9c5212181368e53ed14a1f637be4190102046a16f8d61c4eb64981dc733377fee4c25e10204080000102040810204080000102e105fe992403ee');
INSERT INTO public.workers VALUES (1, 'sample:4657', 1, NULL, 1798911511356, 1798911512539, 1798911512913, NULL);
INSERT INTO public.workers VALUES (2, 'sample:4657', 1, NULL, 1798911512982, 1798911514160, 1798911514393, NULL);
INSERT INTO public.workers VALUES (3, 'sample:4657', 1, NULL, 1798911514531, 1798911514600, 1798911514669, NULL);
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
